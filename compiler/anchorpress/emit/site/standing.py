"""Statuses and verdicts, put into words."""

from typing import TYPE_CHECKING, NamedTuple

from anchorpress.graph.nodes import Node
from anchorpress.graph.status import Reason, Standing
from anchorpress.graph.verdicts import Verdict

if TYPE_CHECKING:
    from anchorpress.emit.site.site import Site
    from anchorpress.emit.site.views import NodeView


class Mark(NamedTuple):
    """How something is labelled: by its status, or else as a posit or a link that leads nowhere."""

    status: str | None
    tone: str
    label: str


class Cause(NamedTuple):
    words: str
    node: "NodeView | None"


class StandingView(NamedTuple):
    meaning: str
    checks: str
    declared: str
    causes: list[Cause]


class VerdictView(NamedTuple):
    verdict: str
    adverse: bool
    detail: str


def mark_of_status(site: "Site", status: str) -> Mark:
    label = site.text.word("status", status, ".label")
    return Mark(status, site.edition.vocabulary.tone(status), label)


def mark_of(site: "Site", node: Node) -> Mark:
    if status := site.edition.status(node):
        return mark_of_status(site, status)
    if node.kind == "posit":
        return Mark(None, "posit", site.text("mark.posit"))
    beneath = site.edition.beneath(node)
    if not beneath or any(lower.kind == "missing" for lower in beneath):
        return Mark(None, "broken", site.text("mark.broken"))
    return Mark(None, "plain", site.text("mark.none"))


def describe_standing(site: "Site", kind: str, standing: Standing) -> StandingView:
    text = site.text
    meaning = f"status.{standing.status}.meaning"
    checks = ", ".join(
        f"{text.word('check', check)} {text.date(date)}" for check, date in standing.checked
    )
    return StandingView(
        text.get(f"{meaning}.{kind}") or text.get(meaning),
        text("standing.checks", checks=checks) if checks else "",
        text("standing.declared", status=standing.declared) if standing.declared else "",
        [_cause(site, reason) for reason in standing.reasons],
    )


def describe_verdict(site: "Site", verdict: Verdict) -> VerdictView:
    text = site.text
    details = [text(f"reviewer.{verdict.reviewer_kind}")]
    if verdict.reviewer:
        details.append(text("reviewer.named", name=verdict.reviewer))
    if verdict.date:
        details.append(text.date(verdict.date))
    details.append(text(f"binding.{verdict.binding}"))
    return VerdictView(text.word("verdict", verdict.verdict), verdict.adverse, ", ".join(details))


def _cause(site: "Site", reason: Reason) -> Cause:
    text, detail = site.text, reason.detail or ""
    detail = text.get(f"check.{detail}") or text.word("status", detail, ".label")
    words = text.get(f"reason.{reason.code}", reason.code).format(detail=detail)
    node = site.edition.nodes.get(reason.node or "")
    return Cause(words, site.view(node) if node else None)
