"""Describe statuses and verdicts in plain text."""

from functools import lru_cache
from typing import NamedTuple

from anchorpress.emit.interface_text import Text
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.statuses import Reason, StatusInfo
from anchorpress.model.verdicts import Verdict


class StatusLabel(NamedTuple):
    """How something is labelled: by its status, or else as a posit or a link that leads nowhere."""

    status: str | None
    tone: str
    label: str


class Cause(NamedTuple):
    words: str
    nodes: list[Node]


class StatusDetails(NamedTuple):
    meaning: str
    checks: str
    declared: str
    causes: list[Cause]


class VerdictText(NamedTuple):
    verdict: str
    adverse: bool
    detail: str


class Statuses:
    def __init__(self, edition: Edition, text: Text) -> None:
        self._edition, self._text = edition, text
        self.label = lru_cache(100)(self._label)
        self._dated = lru_cache(10_000)(self._with_date)

    def _label(self, status: str) -> StatusLabel:
        label = self._text.word("status", status, ".label")
        return StatusLabel(status, self._edition.vocabulary.tone(status), label)

    def of(self, node: Node) -> StatusLabel:
        if status := self._edition.status(node):
            return self.label(status)
        if node.kind == "posit":
            return StatusLabel(None, "posit", self._text("mark.posit"))
        beneath = self._edition.beneath(node)
        if not beneath or any(lower.kind == "missing" for lower in beneath):
            return StatusLabel(None, "broken", self._text("mark.broken"))
        return StatusLabel(None, "plain", self._text("mark.none"))

    def badge(self, node: Node) -> tuple[StatusLabel, str] | None:
        """A node's status, with the date of the check that earned it."""
        edition, status_info = self._edition, node.status_info
        if status_info is None and (status := edition.status(node)):
            if node.kind == "statement" and node.part_of:
                status_info = edition[node.part_of].status_info
            else:
                cited = (lower.status_info for lower in edition.beneath(node))
                lowest = (own for own in cited if own and own.status == status)
                status_info = next(lowest, StatusInfo(status))
        return self._dated(status_info.status, status_info.checked) if status_info else None

    def legend(self) -> list[tuple[StatusLabel, str]]:
        """Each label that the edition uses with its meaning, highest first."""
        edition, text = self._edition, self._text
        used = {node.status_info.status for node in edition.nodes.values() if node.status_info}
        legend = [
            (self.label(status), text.get(f"status.{status}.meaning"))
            for status in reversed(list(edition.vocabulary.words))
            if status in used
        ]
        if edition.count("posit"):
            legend.append((StatusLabel(None, "posit", text("mark.posit")), text("posit.meaning")))
        return legend

    def details(self, kind: str, status_info: StatusInfo) -> StatusDetails:
        text = self._text
        meaning = f"status.{status_info.status}.meaning"
        checks = ", ".join(
            f"{text.word('check', check)} {text.date(date)}" for check, date in status_info.checked
        )
        return StatusDetails(
            text.get(f"{meaning}.{kind}") or text.get(meaning),
            text("standing.checks", checks=checks) if checks else "",
            text("standing.declared", status=status_info.declared) if status_info.declared else "",
            self._causes(status_info.reasons),
        )

    def verdict(self, verdict: Verdict) -> VerdictText:
        text = self._text
        details = [text(f"reviewer.{verdict.reviewer_kind}")]
        if verdict.reviewer:
            details.append(text("reviewer.named", name=verdict.reviewer))
        if verdict.date:
            details.append(text.date(verdict.date))
        details.append(text(f"binding.{verdict.binding}"))
        word = text.word("verdict", verdict.verdict)
        return VerdictText(word, verdict.adverse, ", ".join(details))

    def _with_date(
        self, status: str, checked: tuple[tuple[str, str], ...]
    ) -> tuple[StatusLabel, str]:
        word = self._edition.vocabulary.words.get(status)
        date = max((day for check, day in checked if word and check in word.needs), default="")
        return self.label(status), self._text.date(date)

    def _causes(self, reasons: tuple[Reason, ...]) -> list[Cause]:
        """Reasons that read alike are said once, with all the nodes that they are about."""
        text = self._text
        causes: dict[str, Cause] = {}
        for reason in reasons:
            detail = reason.detail or ""
            detail = text.get(f"check.{detail}") or text.word("status", detail, ".label")
            key = f"reason.{reason.code}"
            words = text.get(f"{key}.{reason.detail}") or text.get(key, reason.code)
            words = words.format(detail=detail)
            cause = causes.setdefault(words, Cause(words, []))
            if node := self._edition.nodes.get(reason.node or ""):
                cause.nodes.append(node)
        return list(causes.values())
