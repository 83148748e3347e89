"""Decide from the words on both sides whether a stop ends a sentence.

Where they leave it open, it does. Only a bounded stretch of text is read, so a search stays linear,
and an edit further away cannot move a cut.
"""

import re
from typing import NamedTuple

from anchorpress.parsing import sentence_words as words
from anchorpress.support.patterns import regex

CODE_MASK, LINK_MASK = "X", "Ẋ"

_NUMBERED = words.BEFORE_NUMBER | words.MONTHS | {"fig"}
_BEFORE_INITIAL = words.TITLES | words.GIVEN_NAMES | {"Mr", "Mrs", "Ms"}
# "i.d.R" begins with "i", "i.d" and itself.
_BEGINNINGS = {word.rsplit(".", parts)[0] for word in words.ABBREVIATIONS for parts in range(3)}
_NEAR, _ENCLOSED = 48, 240  # characters
_SPACE = regex(r"\s")
# Letters with stops between them are one word: "z. B", "i.d.R", "J.-P", "Ph.D".
_LAST_WORD = regex(r"(?<![\w'’])(?:[^\W\d]\.[ -]?|[^\W\d]{2}\.(?=\w{1,2}$))*\w+$")
_PREVIOUS_WORD = regex(r"(\w+)\.? $")
_NEXT_WORD = regex(r"[\"„“‘‚«»‹›(\[]*(\w*)")
_SENTENCE_OPENS = regex(r"(?:^|[.!?:][\"”“»«]? )[ \"„“«»]*$")

_INITIALS = regex(r"\w(?:\.[ -]?\w)*")
_INITIAL = regex(r"(?:\w|Th|Ch|Ph)\.")
_OFTEN_LABELS = "ABCDINVXYZ"
_LETTER_IN_LIST = regex(r"\b[A-Z](?:,|,? (?:and|or|to|und|oder|bis|nach|&)) $")
_SYMBOL = regex(r"(?:[°&/+=×<>–-] ?|(?<!\d)\d{1,3} )$")
_COMMON_ENDING = regex(r"\w{3}(?:ion|ment|ing|ly|ed|ness|ity|age|[ae]nce|ung|ungen|eit|s)$")
_AFTER_NAME = regex(
    r"\w+(?:['’]s\b| et al\b| \(\d{4}| (?:and|und|&) \w\. "
    r"| (?:says|writes|argues|notes|finds|sagt|schreibt|meint)\b)"
)
_PAST_SPEECH = regex(r"\w+(?:,| (?:said|wrote|argued|noted|found|reported|sagte|schrieb)\b)")
_UNLISTED_GIVEN_NAME = regex(r"(?<!\b(?i:the|der|die|das|de[mns]) )\b[A-ZÀ-Þ][a-zß-ÿ]+ $")
_SUBJECT_GOES_ON = regex(
    r"(?:^|[.!?] )(?:(?:The|An?|Our) \w+(?:,| of| from| to| for)?|\w+ (?:of|from)|In \w+,) $"
)
_VERB = (
    r"is|are|was|were|ha[sd]|have|fell|rose|grew|ran|took|came|went"
    r"|ist|sind|war|waren|wird|wurden?|hat|haben|sank|stieg|lag|gab|blieb"
    r"|\w{3,}ed(?! (?:by|in|for|with|to|from|at|on)\b)"
)
_HAS_VERB = regex(rf"\b(?:{_VERB}|[Ww]e|[Ii]t|[Tt]hey|[Ww]ir|[Ee][rs])\b")
_VERB_FOLLOWS = regex(rf"\w+(?: \d+)? (?:{_VERB})\b")
_CLAUSE_OPENS = regex(
    r"[.!?,;:(] |\b(?:that|as|when|while|where|because|after|if|and|but|dass|wie|als|weil|und)\b"
)
_NAME_PARTICLE = regex(r"(?:von|van|de|du|zu|da|di|la|le|al)[ -](?:de[rn]? |la )?[A-ZÀ-Þ]")

_DESIGNATION = regex(r"[(§]? ?(?:[A-Z]{0,3}[-.]?\d|[IVXLC]+\b|AD \d|[A-Z]\b)")
_ROMAN = regex(r"(?=.*[IV])X{0,3}(?:IX|IV|V?I{0,3})")
_YEAR = regex(r"(?:1[5-9]|20)\d\d[a-z]?\b")
_DAY = regex(r"(?:[0-2]?\d|3[01])(?:st|nd|rd|th)?\b(?![.,]\d|%)")
_SPACED_DATE = regex(r"(?<![\d.,])[0-3]?\d\. [01]?\d\. ?(?:1[5-9]|20)\d\d\b")
_DAY_BEFORE_MONTH = regex(r"(?<![\d.,])[0-3]?\d\. ?$")
_ORDINAL_IN_LIST = regex(r"\d\.(?:,? (?:und|oder|bis|bzw\.) |, | ?[–/-] ?)$")
_ASIDE = regex(r"[(\[](?:[a-z\d]|[^()]{1,40}[)\]](?:[,;.]| [a-zäöü]))|[&/%€§–—] ?[^A-ZÄÖÜ ]")
# Abbreviations that no list has: "Mfg." has no vowel, and "betriebl." has lost its "-ich".
_SHORTENED = regex(r"[B-DF-HJ-NP-TV-Zb-df-hj-np-tv-z][b-df-hj-np-tv-xz]+|\w+str")
_GERMAN_ADJECTIVE = regex(r"[a-zäöüß]{3,}(?:[bdfgkn]l|[^c]tl|ch[ln])")

_OPEN_BRACKET = regex(r"[\w,%\"”“] [(\[][^()\[\]]*+(?:\([^()]*+\)[^()\[\]]*+)*+$")
_CLOSING_BRACKET = regex(r"[^()\[\]\n]*+(?:\([^()]*+\)[^()\[\]\n]*+)*+[)\]]")
_OPEN_QUOTATION = regex(r"[\w,:] [\"„“«»]\w[^\"„“”«»]*+$")
_CLOSING_QUOTATION = regex(r"[^\"„“”«»\n]*+(?<! )[\"“”«»],? [a-zäöü]")


class Stop(NamedTuple):
    """`sign` starts at `start`. Then come `closers`, a note's `mark`, and from `end` more words."""

    text: str
    start: int
    end: int
    sign: str
    closers: str
    mark: str


class _Sides(NamedTuple):
    before: str  # up to `word`
    word: str  # the one that has the stop, without spaces
    after: str
    next: str  # the first word of `after`

    @property
    def previous(self) -> str:
        """The word before `word`, in small letters. Empty if a sign stands between them."""
        found = _PREVIOUS_WORD.search(self.before)
        return found[1].lower() if found else ""

    @property
    def after_label(self) -> bool:
        named = not words.LABELS.isdisjoint((self.previous, self.previous.removesuffix("s")))
        return named or self.before.endswith(" War ")  # with a small letter, it is a German verb

    @property
    def small(self) -> bool:
        """Whether a word in small letters follows. "iPhone" and "pH" may start a sentence."""
        return self.after[:1].islower() and self.next.islower()

    @property
    def initial_follows(self) -> bool:
        return self.after[:1].isupper() and bool(_INITIAL.match(self.after))

    @property
    def name_may_follow(self) -> bool:
        return self.initial_follows or not (self.function_word or self.common_word)

    @property
    def function_word(self) -> bool:
        return self.next.lower() in words.FUNCTION_WORDS and self.next[1:] == self.next[1:].lower()

    @property
    def common_word(self) -> bool:
        return self.next.lower() in words.COMMON_WORDS


def ends_sentence(stop: Stop) -> bool:
    sides = _sides(stop)
    if stop.mark:
        return not _goes_on_after_mark(stop, sides)
    if sides.after[:1] == "." and sides.after[1:2] in " .":  # the last of ". . ." decides
        return False
    if stop.closers:
        goes_on = _goes_on_after_closer(stop, sides)
    elif stop.sign == "." and not sides.before.endswith(". . "):
        goes_on = _goes_on_after_full_stop(sides)
    else:
        goes_on = sides.small and (sides.function_word or stop.sign[0] in ".…")
    return not (goes_on or _is_enclosed(stop))


def _sides(stop: Stop) -> _Sides:
    before = _SPACE.sub(" ", stop.text[max(stop.start - _NEAR, 0) : stop.start])
    after = _SPACE.sub(" ", stop.text[stop.end : stop.end + _NEAR])
    following = _NEXT_WORD.match(after)
    found = _LAST_WORD.search(before, max(len(before) - _NEAR // 2, 0))
    typed = found[0] if found else ""
    # Unless they are initials or a known whole, the spaces part two words: "plan B. Dr".
    while " " in typed and not (typed.isupper() or typed.replace(" ", "") in _BEGINNINGS):
        typed = typed.partition(" ")[2]
    before = before[: len(before) - len(typed)]
    return _Sides(before, typed.replace(" ", ""), after, following[1] if following else "")


def _is_enclosed(stop: Stop) -> bool:
    """Whether it is within brackets or a quotation that are part of a longer sentence."""
    text, start = stop.text, stop.start
    first, last = max(start - _ENCLOSED, 0), start + _ENCLOSED
    if not {")", "]"}.isdisjoint(stop.closers):
        return False
    if _CLOSING_BRACKET.match(text, start, last) and _OPEN_BRACKET.search(text, first, start):
        return True
    closes = not stop.closers and _CLOSING_QUOTATION.match(text, start, last)
    return bool(closes and _OPEN_QUOTATION.search(text, first, start))


def _goes_on_after_mark(stop: Stop, sides: _Sides) -> bool:
    word = sides.word
    if stop.sign != ".":
        return False
    if stop.mark[0].isdecimal() and word in _NUMBERED:
        return True  # the mark is the number itself, as in "Fig.2 Left"
    if word in words.BEFORE_ANYTHING or word in ("Dr", "Prof"):
        return True
    return sides.small and (word in words.ABBREVIATIONS or word.isdigit() or len(word) == 1)


def _goes_on_after_closer(stop: Stop, sides: _Sides) -> bool:
    if sides.small:
        return not _NAME_PARTICLE.match(sides.after)
    # The stop of "(Hrsg.)", "(!)" and "[…]" is not the sentence's.
    its_own = sides.word in words.ABBREVIATIONS or sides.word == "sic" or not sides.word
    opened = _OPEN_BRACKET.search(sides.before)
    return bool(stop.closers in (")", "]") and its_own and opened) and sides.name_may_follow


def _goes_on_after_full_stop(sides: _Sides) -> bool:
    word = sides.word
    if word in words.BEFORE_ANYTHING or _is_inside_abbreviation(sides):
        return True
    if word.isdigit() or (len(word) > 1 and _ROMAN.fullmatch(word)):
        return _is_ordinal(sides)
    if sides.small:
        return _goes_on_in_small_letters(sides)
    if _number_belongs_to_word(sides):
        return True
    if word in words.ABBREVIATIONS and word != "S":
        return _goes_on_after_abbreviation(sides)
    if word in ("v", "s"):  # versus or von, and siehe
        return _is_before_name_or_reference(sides)
    if word == "gem":  # gemäß
        return sides.next.lower() in words.LABELS or sides.next in words.BEFORE_NUMBER
    if _GERMAN_ADJECTIVE.fullmatch(word):
        return not sides.function_word
    return (word.isupper() or word == "Th") and _is_initial(sides)


def _is_inside_abbreviation(sides: _Sides) -> bool:
    """As the first stop of "z. B." is."""
    whole = sides.word
    for part in sides.after.split(".")[:-1][:3]:
        whole += "." + part.strip()
        if whole in words.ABBREVIATIONS:
            return not (sides.word.isupper() and sides.after_label)
    return False


def _goes_on_in_small_letters(sides: _Sides) -> bool:
    word = sides.word
    if word in words.ABBREVIATIONS or "." in word or word.endswith(LINK_MASK):
        return True
    if len(word) == 1 and word != CODE_MASK:
        named = sides.after_label or sides.previous.isdigit()
        return not named or (sides.function_word and not _NAME_PARTICLE.match(sides.after))
    if _NAME_PARTICLE.match(sides.after):
        return False
    if sides.before.endswith((".", "/")):  # the end of a file's name
        return False
    if _SHORTENED.fullmatch(word) or _GERMAN_ADJECTIVE.fullmatch(word):
        return sides.function_word or not sides.previous.isdigit()
    return sides.function_word and (word in ("gem", "mind") or (word.istitle() and len(word) <= 6))


def _number_belongs_to_word(sides: _Sides) -> bool:
    word, after = sides.word, sides.after
    if not _DESIGNATION.match(after):
        return False
    digit = after[0].isdigit()
    if word in words.MONTHS:
        dated = sides.previous != "in" or after.partition(", ")[2][:4].isdigit()
        return bool(_YEAR.match(after) or (dated and _DAY.match(after)))
    if sides.previous in words.BEFORE_PLAIN_WORD.get(word, ()):
        counted = re.match(r"\d+ (\w+)", after)
        return digit and (counted is None or counted[1] in words.FUNCTION_WORDS)
    if word.lower() in ("min", "sec", "pt", "p", "c") and _SYMBOL.search(sides.before):
        return False  # a unit
    if word in words.BEFORE_NUMBER or word in words.WORDS_BEFORE_NUMBER:
        if word == "S":
            return digit and not sides.after_label
        return digit or word in ("Fig", "Vol") or not sides.function_word
    if word in ("b", "d", "r", "al"):  # born, died, reigned
        return bool(_YEAR.match(after)) and not sides.after_label
    return digit and word.endswith("str") and word.istitle()


def _goes_on_after_abbreviation(sides: _Sides) -> bool:
    word, following = sides.word, sides.next
    if _ASIDE.match(sides.after):
        return True
    if word in words.TIMES_OF_DAY:
        return following in words.AFTER_TIME and not _VERB_FOLLOWS.match(sides.after)
    if word in words.ACRONYMS:
        return following in words.INSTITUTIONS or _describes_next_word(sides)
    if word in words.COMPANIES:
        return following in words.AFTER_COMPANY
    if word in words.TITLES or word in words.DEGREES:
        return _is_title(sides) and sides.name_may_follow and not following.isdigit()
    if word in words.BEFORE_NOUN or (word in ("Mill", "Mia") and sides.previous.isdigit()):
        return sides.initial_follows or not sides.function_word
    return False


def _describes_next_word(sides: _Sides) -> bool:
    """As in "a U.S. Democrat". After "the", the country itself may be meant."""
    if sides.word not in ("U.S", "U.K", "U.N", "E.U") or sides.function_word:
        return False
    opens = sides.before.endswith("The ") or _SENTENCE_OPENS.search(sides.before)
    return bool(opens) or sides.previous in words.BEFORE_ADJECTIVE


def _is_title(sides: _Sides) -> bool:
    """As opposed to a street ("Main St."), a unit ("5 Mt.") or a word ("the vet.")."""
    if sides.word in words.DEGREES:
        return sides.before.endswith((". ", "."))
    if sides.previous in words.BEFORE_PLAIN_WORD.get(sides.word, ()):
        return False
    if sides.word in ("Mt", "Ft", "Fr", "St", "hl", "Hl") and _SYMBOL.search(sides.before):
        return False
    return not (sides.word == "St" and _is_street(sides))


def _is_street(sides: _Sides) -> bool:
    named = re.search(r"[\w,] (?:[A-Z]\w+|\d+(?:st|nd|rd|th)) $", sides.before)
    return bool(named) and sides.next not in words.SAINTS and not _AFTER_NAME.match(sides.after)


def _is_before_name_or_reference(sides: _Sides) -> bool:
    if _SYMBOL.search(sides.before) or sides.after_label:
        return False
    if sides.word == "v":
        return sides.name_may_follow
    return sides.before.endswith(("(", ", ", "; ")) or sides.next.lower() in words.LABELS


def _is_initial(sides: _Sides) -> bool:
    """Of capitals before a capital: "As J. Doe says", and not "We chose plan B. Use fell"."""
    word, before = sides.word, sides.before
    if word != "Th" and not _INITIALS.fullmatch(word):
        return False
    if word in (CODE_MASK, LINK_MASK) and not _AFTER_NAME.match(sides.after):
        return False
    if not sides.after[:1].isupper():  # as in "Doe, J. (2020)"
        return bool(_ASIDE.match(sides.after)) and (before.endswith(", ") or len(word) > 1)
    if sides.previous.title() in _BEFORE_INITIAL and word not in ("I", "V"):
        return sides.initial_follows or not sides.function_word
    if _LETTER_IN_LIST.search(before) or (len(word) == 1 and _SYMBOL.search(before)):
        return False
    if sides.after_label and len(word) == 1:
        return sides.initial_follows and word not in _OFTEN_LABELS
    return sides.initial_follows or (sides.name_may_follow and _is_name(sides))


def _is_name(sides: _Sides) -> bool:
    """Whether the word after some initials is a surname, where no list has it."""
    word, before, previous = sides.word, sides.before, sides.previous
    if _AFTER_NAME.match(sides.after) or _SENTENCE_OPENS.search(before) or before.endswith("("):
        return True
    if len(word) > 1 and previous != "the":
        return True
    # With a verb on either side, there are two sentences: "It is rich in K. Nitrate was low."
    complete = bool(_HAS_VERB.search(_CLAUSE_OPENS.split(before)[-1]))
    if complete and _VERB_FOLLOWS.match(sides.after):
        return False
    if (previous in words.BEFORE_NAME and word != "I") or _SUBJECT_GOES_ON.search(before):
        return True
    plain = bool(_COMMON_ENDING.search(sides.next))
    if _UNLISTED_GIVEN_NAME.search(before) and word not in "IV":  # "Elizabeth I." is a number
        return not (plain and word in _OFTEN_LABELS)
    if word in _OFTEN_LABELS:
        return not plain and bool(_PAST_SPEECH.match(sides.after))
    return not (plain or (complete and previous and previous not in words.FUNCTION_WORDS))


def _is_ordinal(sides: _Sides) -> bool:
    """German writes "der 3. Bericht", "am 3. 5. 2024" and "Heinrich VIII. starb"."""
    before, word, after, following = sides
    if len(word) > 3 and word.isdigit():
        return False
    if _is_inside_date(sides):
        return True
    if re.search(r"\d[.,:]$", before):  # the end of a longer number, or of a date such as "3.5."
        return sides.small and sides.function_word
    expected = sides.previous in words.BEFORE_ORDINAL or bool(_ORDINAL_IN_LIST.search(before))
    if sides.small:
        return expected or not word.isdigit() or sides.function_word
    if expected:
        return after[:1].isupper() and not sides.function_word
    if sides.after_label:
        return False
    if following in words.SHARED_MONTHS:
        english = re.match(r"\w+(?: \d+)? (?:was|is|had|has|saw)\b", after)
        return not english and sides.previous in ("ab", "bis", "seit", "per", "stand", "ende", "")
    return following in words.GERMAN_MONTHS or following in words.AFTER_ORDINAL


def _is_inside_date(sides: _Sides) -> bool:
    """Whether it is the day's stop or the month's, in a date with spaces."""
    day = _DAY_BEFORE_MONTH.search(sides.before)
    rest = f"{sides.word}. {sides.after}"
    if _SPACED_DATE.match(rest) or (day and _SPACED_DATE.match(day[0] + rest)):
        return True
    lead = _PREVIOUS_WORD.search(sides.before[: day.start()] if day else sides.before)
    if not lead or lead[1].lower() not in (*words.BEFORE_ORDINAL, "bis", "ab", "seit"):
        return False
    if day:
        return sides.small or bool(_YEAR.match(sides.after))
    return bool(re.match(r"[01]?\d\.(?!\d{1,3}\b)", sides.after))
