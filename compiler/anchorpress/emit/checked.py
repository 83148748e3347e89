"""Say in one plain line how far a footnote has been checked."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from anchorpress.emit.interface_text import Text
from anchorpress.emit.statuses import Standing, standing_of
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.statuses import Vocabulary
from anchorpress.model.verdicts import CHECK_OF, Verdict


class Said(NamedTuple):
    keys: tuple[str, ...]  # in the interface text. The first that has words is used.
    dates: tuple[str, ...] = ()  # ISO, for its `{date}`


def checked_line(edition: Edition, citation: Node) -> list[Said]:
    standing, cited = standing_of(edition, citation), edition.beneath(citation)
    word = edition.vocabulary.words.get(standing.status or "")
    check = deciding_check(word.needs if word else ())
    dates = (n.check_date(check) for n in cited if edition.status(n) == standing.status)
    links = [edition.verdicts_on(citation, n.id) for n in cited] if edition.verdicts else []
    return [
        *of_evidence(standing, edition.vocabulary, filter(None, dates)),
        *(() if standing.queried else of_sentence(links)),
    ]


def deciding_check(needs: Collection[str]) -> str:
    """The review that a status stands for, whose date is the one to give."""
    return next((check for check in reversed(CHECK_OF.values()) if check in needs), "")


def of_evidence(standing: Standing, vocabulary: Vocabulary, dates: Iterable[str]) -> list[Said]:
    """`dates` are those of the deciding check, on the cited notes that have this status."""
    if standing.is_only_queried(vocabulary.floor):
        return [Said(("checked.queried",))]
    days = tuple(sorted(set(dates)))
    if standing.status:
        plain = f"checked.{standing.stem}"
        # A warning has already given the meaning of such a status.
        warned = vocabulary.tone(standing.status) in ("caution", "broken")
        keys = f"{plain}.dated", plain, "checked.warned" if warned else f"{standing.stem}.meaning"
        own = Said(keys if days else keys[1:], days)
    else:
        own = Said(("checked.broken" if standing.unranked else "checked.none",))
    return [own, Said(("checked.queried",))] if standing.queried else [own]


def of_sentence(links: Sequence[Sequence[Verdict]]) -> list[Said]:
    """Said only if one kind of reviewer passed each link as it stands, and nobody objects."""
    if not links or any(verdict.warns for verdicts in links for verdict in verdicts):
        return []
    for kind in ("person", "machine", "unknown"):
        passes = [
            [v.date for v in verdicts if v.counts and not v.partial and v.reviewer_kind == kind]
            for verdicts in links
        ]
        if all(passes):
            days = tuple(sorted({max(day or "" for day in own) for own in passes} - {""}))
            return [Said((f"checked.sentence.{kind}" + ".dated" * bool(days),), days)]
    return []


def in_words(text: Text, line: Iterable[Said]) -> str:
    sentences = (
        words.format(date=", ".join(map(text.date, said.dates)))
        for said in line
        if (words := next(filter(None, map(text.get, said.keys)), ""))
    )
    return " ".join(sentences)
