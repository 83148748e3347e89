"""Read times of day: "14:30", "2.30 pm", "14.30 Uhr", "14h30"."""

from anchorpress.parsing.figures.dates import Moment
from anchorpress.parsing.figures.figure import Time
from anchorpress.parsing.figures.text import Text
from anchorpress.support.patterns import regex

_CLOCK = regex(
    r" ?(?P<hour>2[0-4]|[01]?\d)(?:(?P<mark>[:.h]| h )(?P<minute>[0-5]\d)"
    r"(?P<seconds>:[0-5]\d(?:\.\d{1,9})?(?:z\b|[-+]\d\d:?\d\d(?![:\d]))?)?)?(?![\d%]|[.,:]\d)"
)


def time_of_day(text: Text, start: int) -> list[Moment]:
    if not (match := _CLOCK.match(text.lower, start)):
        return []
    words, hour, minute = text.words, int(match["hour"]), int(match["minute"] or 0)
    hours, end = _by_ending(text, hour, match.end())
    if not hours and (link := text.after(words.range, end) or text.after(words.list, end)):
        hours = _by_later_time(text, hour, link.end)
    if not hours and match["mark"] not in (None, "."):
        if text.before(words.labels, start):
            return []
        is_unclear = len(match["hour"]) == 1 and hour > 0 and words.afternoon.meanings
        hours = (hour, hour + 12) if is_unclear else (hour,)
    return [Moment(start, end, tuple(Time(each % 24, minute) for each in hours))] if hours else []


def _by_ending(text: Text, hour: int, end: int) -> tuple[tuple[int, ...], int]:
    words = text.words
    if hour <= 12 and (hit := text.after(words.morning, end)):
        return (hour % 12,), hit.end
    if hit := text.after(words.afternoon, end):
        return (hour % 12 + 12,), hit.end
    if hit := text.after(words.clock, end):
        return ((hour, hour + 12) if hour < 12 and words.afternoon.meanings else (hour,)), hit.end
    return (), end


def _by_later_time(text: Text, hour: int, position: int) -> tuple[int, ...]:
    """The start of "2–4 pm" or "9 bis 17 Uhr"."""
    later = _CLOCK.match(text.lower, position)
    hours = _by_ending(text, int(later["hour"]), later.end())[0] if later else ()
    if not hours:
        return ()
    is_afternoon = text.words.afternoon.meanings and hour + 12 <= hours[0]
    return (hour + 12 if is_afternoon else hour,)
