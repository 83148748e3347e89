"""Statuses and verdicts, put into words."""

from typing import TYPE_CHECKING, NamedTuple

from anchorpress.model.nodes import Node
from anchorpress.model.statuses import Reason, Standing
from anchorpress.model.verdicts import Verdict

if TYPE_CHECKING:
    from anchorpress.emit.site.render.views import NodeView
    from anchorpress.emit.site.site import Site


class StatusLabel(NamedTuple):
    """How something is labelled: by its status, or else as a posit or a link that leads nowhere."""

    status: str | None
    tone: str
    label: str


class Cause(NamedTuple):
    words: str
    nodes: list["NodeView"]


class StandingText(NamedTuple):
    meaning: str
    checks: str
    declared: str
    causes: list[Cause]


class VerdictText(NamedTuple):
    verdict: str
    adverse: bool
    detail: str


def mark_of_status(site: "Site", status: str) -> StatusLabel:
    label = site.text.word("status", status, ".label")
    return StatusLabel(status, site.edition.vocabulary.tone(status), label)


def mark_of(site: "Site", node: Node) -> StatusLabel:
    if status := site.edition.status(node):
        return mark_of_status(site, status)
    if node.kind == "posit":
        return StatusLabel(None, "posit", site.text("mark.posit"))
    beneath = site.edition.beneath(node)
    if not beneath or any(lower.kind == "missing" for lower in beneath):
        return StatusLabel(None, "broken", site.text("mark.broken"))
    return StatusLabel(None, "plain", site.text("mark.none"))


def describe_standing(site: "Site", kind: str, standing: Standing) -> StandingText:
    text = site.text
    meaning = f"status.{standing.status}.meaning"
    checks = ", ".join(
        f"{text.word('check', check)} {text.date(date)}" for check, date in standing.checked
    )
    return StandingText(
        text.get(f"{meaning}.{kind}") or text.get(meaning),
        text("standing.checks", checks=checks) if checks else "",
        text("standing.declared", status=standing.declared) if standing.declared else "",
        _causes(site, standing.reasons),
    )


def describe_verdict(site: "Site", verdict: Verdict) -> VerdictText:
    text = site.text
    details = [text(f"reviewer.{verdict.reviewer_kind}")]
    if verdict.reviewer:
        details.append(text("reviewer.named", name=verdict.reviewer))
    if verdict.date:
        details.append(text.date(verdict.date))
    details.append(text(f"binding.{verdict.binding}"))
    return VerdictText(text.word("verdict", verdict.verdict), verdict.adverse, ", ".join(details))


def _causes(site: "Site", reasons: tuple[Reason, ...]) -> list[Cause]:
    """Reasons that read alike are said once, with all the nodes that they are about."""
    text = site.text
    causes: dict[str, Cause] = {}
    for reason in reasons:
        detail = reason.detail or ""
        detail = text.get(f"check.{detail}") or text.word("status", detail, ".label")
        words = text.get(f"reason.{reason.code}", reason.code).format(detail=detail)
        cause = causes.setdefault(words, Cause(words, []))
        if node := site.edition.nodes.get(reason.node or ""):
            cause.nodes.append(site.view(node))
    return list(causes.values())
