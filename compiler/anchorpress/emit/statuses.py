"""Decide how each node is labelled, and describe its status in plain text."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from anchorpress.emit.interface_text import Text
from anchorpress.emit.verdicts import VerdictText, review_words, verdict_text
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.statuses import Reason, StatusInfo
from anchorpress.model.verdicts import Verdict
from anchorpress.support.caching import cached

QUERIED = "mark.queried"
BESIDE = " · "  # between a status and the query that stands beside it
_WEAKEST_FIRST = ("queried", "broken", "caution", "posit", "plain", "low", "middle", "high")
_UNRANKED_TONES = {"mark.posit": "posit", "mark.broken": "broken", "mark.none": "plain"}


class Standing(NamedTuple):
    """All that a label depends on. Readers of a bundle make one too, and get the same label."""

    status: str | None
    basis: str | None = None
    queried: bool = False
    unranked: str = ""  # for a marker without a status, the key of what is said instead

    @property
    def declared(self) -> bool:
        return self.basis == "declared"

    @property
    def stem(self) -> str:
        """What the keys of its status's label and meaning begin with."""
        return f"status.{self.status}.declared" if self.declared else f"status.{self.status}"

    def is_only_queried(self, floor: str | None) -> bool:
        """A query takes the place of the status to which it lowers, and stands beside any other."""
        return self.queried and (self.status == floor if self.status else not self.unranked)

    def label_keys(self, floor: str | None) -> tuple[str, ...]:
        if self.is_only_queried(floor):
            return (QUERIED,)
        own = f"{self.stem}.label" if self.status else self.unranked or "mark.none"
        return (own, QUERIED) if self.queried else (own,)

    def meaning(self, text: Text, kind: str = "") -> str:
        """Of the status alone."""
        return text.get(f"{self.stem}.meaning.{kind}") or text.get(f"{self.stem}.meaning")


class StatusLabel(NamedTuple):
    """`status` is the real one, whatever `label` says."""

    status: str | None
    tone: str
    label: str
    declared: bool = False
    queried: bool = False


class Cause(NamedTuple):
    words: str
    nodes: list[Node]


class StatusDetails(NamedTuple):
    meaning: str
    checks: str
    reviews: str
    declared: str
    causes: list[Cause]


def standing_of(edition: Edition, node: Node) -> Standing:
    known = _standings(edition)
    if (standing := known.get(node.id)) is None:
        standing = known[node.id] = _work_out_standing(edition, node)
    return standing


@cached
def _standings(_: Edition) -> dict[str, Standing]:
    """By node, for all the views that show it."""
    return {}


_shared_standing = lru_cache(1000)(Standing)  # an edition has few, and each node keeps one


def _work_out_standing(edition: Edition, node: Node) -> Standing:
    queried = node.queried if node.queries else False
    if own := node.status_info:
        return _shared_standing(own.status, own.basis, queried)
    if status := edition.status(node):
        return _shared_standing(status, edition.basis(node), queried)
    if node.kind != "citation":
        return _shared_standing(None, None, queried, "mark.posit" if node.kind == "posit" else "")
    beneath = edition.beneath(node)
    broken = not beneath or any(lower.kind == "missing" for lower in beneath)
    return _shared_standing(None, None, queried, "mark.broken" if broken else "")


def tone_of(edition: Edition, standing: Standing) -> str:
    if standing.queried:
        return "queried"
    if standing.status:
        return edition.vocabulary.tone(standing.status)
    return _UNRANKED_TONES[standing.unranked or "mark.none"]


def weakest(labels: Iterable[StatusLabel]) -> StatusLabel:
    return min(labels, key=weakness)


def weakness(label: StatusLabel) -> tuple[int, bool]:
    """To sort labels by, from a query to the highest status that verdicts bear out."""
    return _WEAKEST_FIRST.index(label.tone), not label.declared


class Statuses:
    def __init__(self, edition: Edition, text: Text) -> None:
        self.edition, self.text = edition, text
        self._floor = edition.vocabulary.floor
        self.label = cache(self._label)
        self._dated = lru_cache(10_000)(self._with_date)
        self._standings = _standings(edition)
        self._badges: dict[str, tuple[StatusLabel, str] | None] = {}

    def _label(self, standing: Standing) -> StatusLabel:
        keys = standing.label_keys(self._floor)
        label = BESIDE.join(self.text.get(key, standing.status or "") for key in keys)
        tone = tone_of(self.edition, standing)
        return StatusLabel(standing.status, tone, label, standing.declared, standing.queried)

    def of(self, node: Node) -> StatusLabel:
        return self.label(self._standings.get(node.id) or standing_of(self.edition, node))

    def badge(self, node: Node) -> tuple[StatusLabel, str] | None:
        """A node's label, with the date of the check that earned its status."""
        if node.id not in self._badges:
            self._badges[node.id] = self._badge(node)
        return self._badges[node.id]

    def _badge(self, node: Node) -> tuple[StatusLabel, str] | None:
        edition, standing = self.edition, standing_of(self.edition, node)
        if standing.queried:
            return self.label(standing), ""
        if not standing.status:
            return None
        status_info = node.status_info
        if status_info is None and node.kind == "statement" and node.part_of:
            status_info = edition[node.part_of].status_info
        elif status_info is None:
            cited = (lower.status_info for lower in edition.beneath(node))
            status_info = next(
                (own for own in cited if own and own.status == standing.status), None
            )
        return self._dated(standing, status_info.checked if status_info else ())

    def legend(self) -> list[tuple[StatusLabel, str]]:
        """Each label that the edition uses with its meaning, highest first."""
        edition, text = self.edition, self.text
        ranked = (n for n in edition.nodes.values() if n.status_info or n.kind == "citation")
        used = self.explained({standing_of(edition, node) for node in ranked})
        legend = [(self.label(standing), self.meaning(standing)) for standing in used]
        if edition.count("posit"):
            legend.append(
                (self.label(Standing(None, unranked="mark.posit")), text("posit.meaning"))
            )
        return legend

    def explained(self, used: set[Standing]) -> list[Standing]:
        """What a legend lists for these: each status, highest first, and then the query."""
        order = list(self.edition.vocabulary.words)
        statuses = {
            Standing(s.status, "declared" if s.declared else None)
            for s in used
            if s.status in order and not s.is_only_queried(self._floor)
        }
        found = sorted(statuses, key=lambda s: (-order.index(s.status or ""), s.declared))
        return [*found, Standing(None, queried=True)] if any(s.queried for s in used) else found

    def meaning(self, standing: Standing, kind: str = "") -> str:
        own = "" if standing.is_only_queried(self._floor) else standing.meaning(self.text, kind)
        return f"{own} {self.text('queried.meaning')}".strip() if standing.queried else own

    def details(self, kind: str, status_info: StatusInfo, queried: bool) -> StatusDetails:
        text, declared = self.text, status_info.declared
        checks = ", ".join(
            f"{text.word('check', check)} {text.date(date)}" for check, date in status_info.checked
        )
        return StatusDetails(
            self.meaning(Standing(status_info.status, status_info.basis, queried), kind),
            text("standing.checks", checks=checks) if checks else "",
            review_words(text, status_info.reviews),
            text("standing.declared", status=text.word("declared", declared)) if declared else "",
            self._causes(status_info.reasons),
        )

    def verdict(self, verdict: Verdict) -> VerdictText:
        return verdict_text(self.text, verdict)

    def _with_date(
        self, standing: Standing, checked: tuple[tuple[str, str], ...]
    ) -> tuple[StatusLabel, str]:
        word = self.edition.vocabulary.words.get(standing.status or "")
        date = max((day for check, day in checked if word and check in word.needs), default="")
        return self.label(standing), self.text.date(date)

    def _causes(self, reasons: tuple[Reason, ...]) -> list[Cause]:
        """Reasons that read alike are said once, with all the nodes that they are about."""
        text = self.text
        causes: dict[str, Cause] = {}
        for reason in reasons:
            node, detail = self.edition.nodes.get(reason.node or ""), reason.detail or ""
            key = f"reason.{reason.code}"
            # Such a note's badge does not name the status that it passes on.
            variant = "queried" if node and node.queried and detail == self._floor else detail
            words = text.get(f"{key}.{variant}") or text.get(key, reason.code)
            detail = text.get(f"check.{detail}") or text.word("status", detail, ".label")
            words = words.format(detail=detail)
            cause = causes.setdefault(words, Cause(words, []))
            if node:
                cause.nodes.append(node)
        return list(causes.values())
