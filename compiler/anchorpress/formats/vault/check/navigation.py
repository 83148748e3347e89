"""Notes on links and embeds that carry no evidence, and that the site cannot show as written."""

import posixpath
import re
from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.vault.check.dead_links import meant_note
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.layout import NEVER_PUBLISHED
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.model.findings import Place
from anchorpress.model.prose import HOME_PAGE
from anchorpress.parsing.markdown.inlines import IMAGE_SUFFIXES
from anchorpress.project.link_headings import heading_in
from anchorpress.project.link_targets import split_address
from anchorpress.project.linker import Anchor
from anchorpress.support.patterns import regex
from anchorpress.support.suggestions import NearNames

_TERM, _LINK = "glossary/meter.md", "[[30_assertions/metering-cut-use]]"
_WEB_ADDRESS = regex(r"www\.|[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|edu|gov|de|uk)(?:/|$)")
_ELSEWHERE = "Put it on a web server, and link to its address."
_FIXES_BY_SUFFIX = {
    (".bmp", ".tif", ".tiff", ".heic", ".heif", ".jxl", ".ico", ".emf", ".wmf"): (
        "Save the picture as PNG or JPEG, and embed that."
    ),
    (".canvas", ".excalidraw", ".excalidraw.md"): "Export it as a picture, and embed that.",
    (".base",): "Copy the rows that it shows into a Markdown table.",
    (".pdf",): (
        f"If it is evidence, add it as a source with `anchorpress add`."
        f" Otherwise: {_ELSEWHERE.lower()}"
    ),
    (".md",): "Move it into one of the note folders if it may be published, or remove the link.",
}


def _own_anchors(context: RuleContext, *roles: str) -> Iterator[tuple[LinkedNote, Anchor]]:
    for linked in context.unsettled:
        for anchor in linked.anchors:
            if anchor.state != "resolved" and anchor.role in roles and not anchor.quoted:
                yield linked, anchor


def _missing_headings(context: RuleContext) -> Iterator[Defect]:
    known: dict[str, tuple[NearNames, dict[str, int]]] = {}  # by note
    for linked, anchor in _own_anchors(context, "body", "embed"):
        if anchor.state == "no-heading" and (target := context.lookup(anchor.note)):
            typed, note = heading_in(anchor.address), target.note
            if note.id not in known:
                words = NearNames({heading.words: heading.words for heading in note.headings})
                known[note.id] = words, dict(note.block_ids)
            headings, block_ids = known[note.id]
            near = headings.find(typed.rpartition("#")[2].replace("/", " "))
            near = f"^{typed}" if typed in block_ids else near
            path = anchor.address.partition("#")[0]
            fix = f"Did you mean [[{path}#{_linkable(near)}]]?" if near else None
            message = f"{note.id} has no heading “{typed}”."
            place, follows = (linked.note.path, anchor.line), _unanchored(linked, anchor)
            yield Defect(*place, message, fix, anchor.found, f"“{typed}”", follows=follows)


def _linkable(heading: str) -> str:
    return " ".join(re.sub(r"[#|\[\]]", " ", heading).split())


def _unanchored(linked: LinkedNote, anchor: Anchor) -> Place | None:
    """The place of a statement that has this link in place of its anchor."""
    own = any(statement.line == anchor.line for statement in linked.note.statements)
    anchored = any(other.line == anchor.line for other in linked.in_role("statement"))
    return (linked.note.path, anchor.line) if own and not anchored else None


HEADING = VaultRule(
    code="N-HEADING",
    summary="A link names a heading that its note does not have.",
    why="""The link leads to the top of the note, and an embed is shown as a link. Case and
    punctuation do not matter. A heading within a quotation, callout or list cannot be linked.""",
    fix="Correct the heading, or link to the whole note.",
    private_fix="Correct the heading, or link to the whole note.",
    example=Example(_TERM, _LINK, "[[40_output/01-findings#Leeks]]"),
    across=_missing_headings,
    for_author=True,
)


def _unshown_links(context: RuleContext) -> Iterator[Defect]:
    for linked, anchor in _own_anchors(context, "body"):
        paths = (anchor.address, *anchor.found)
        if anchor.required or any(path.startswith(NEVER_PUBLISHED) for path in paths):
            continue
        if anchor.state == "outside":
            message = f"A link to `{anchor.address}` is shown as plain text."
            fix = "Link to a note with [[…]], or to an `https:` or `mailto:` address."
            yield Defect(linked.note.path, anchor.line, message, fix)
        elif anchor.state in ("no-file", "no-page"):
            yield _without_page(linked, anchor, context)


def _unshown_embeds(context: RuleContext) -> Iterator[Defect]:
    for linked, anchor in _own_anchors(context, "embed"):
        place = linked.note.path, anchor.line
        if anchor.state == "outside":
            message = "A picture or video from outside the vault is not shown."
            fix = "Save a picture in the vault and embed that. For a link, remove the `!`."
            yield Defect(*place, message, fix)
        elif anchor.state == "stand-in":
            page = "the first page" if anchor.note == HOME_PAGE else f"its source, {anchor.note}"
            message = f"![[{anchor.address}]] is shown as a link to {page}."
            yield Defect(*place, message, "Remove the `!`, or embed a passage or a note.")
        elif anchor.state in ("no-file", "no-page") and not anchor.required:
            yield _without_page(linked, anchor, context)


def _without_page(linked: LinkedNote, anchor: Anchor, context: RuleContext) -> Defect:
    link = f"{'!' * (anchor.role == 'embed')}[[{anchor.address}]]"
    if anchor.state == "no-file":
        message, fix = f"{link} names no note or file.", _fix_for_dead(anchor, context)
    else:
        message = f"{link} leads to {' or '.join(anchor.found)}, which is not published."
        fix = _fix_for_file(anchor)
    follows = _unanchored(linked, anchor) or _orphan(linked, anchor, context)
    return Defect(linked.note.path, anchor.line, message, fix, follows=follows)


def _orphan(linked: LinkedNote, anchor: Anchor, context: RuleContext) -> Place | None:
    """The place of E-ORPHAN, which names this link, for the assertion that it was meant to list."""
    if linked.note.type != "moc" or anchor.state != "no-file":
        return None
    meant = context.lookup(meant_note(anchor, context))
    unlisted = meant and meant.note.type == "assertion" and meant.note.id not in context.listed
    return (meant.note.path, 1) if meant and unlisted else None


def _fix_for_dead(anchor: Anchor, context: RuleContext) -> str | None:
    path = split_address(anchor.address)[0]
    if note := context.by_other_name.get(path.casefold()):
        return f"Did you mean [[{note}|{path}]]? A link must name the file."
    if _WEB_ADDRESS.match(path):
        return "Begin a web address with https://."
    is_file = re.fullmatch(r"\.[A-Za-z]\w{1,9}", posixpath.splitext(path)[1])
    near = None if is_file else meant_note(anchor, context)
    near = near or context.file_suggestions.near(path)
    return f"Did you mean [[{near}]]?" if near else "Correct the link, or remove it."


def _fix_for_file(anchor: Anchor) -> str:
    file = anchor.found[0].lower()
    if anchor.namesakes:
        return f"For the note of that name, write [[{anchor.namesakes[0]}]]."
    if file.startswith(NEVER_PUBLISHED):
        return "Nothing in that folder is published. Remove the embed."
    if file.endswith(IMAGE_SUFFIXES):
        return "To show the picture, put a `!` before the link."
    return next((fix for ends, fix in _FIXES_BY_SUFFIX.items() if file.endswith(ends)), _ELSEWHERE)


LINK = VaultRule(
    code="N-LINK",
    summary="A link leads to nothing that the site has, so it is shown as plain text.",
    why="""It names no note, or a file that is not published, or an address of another program such
    as `obsidian://`. Links in sources and quotations, to folders, and into `00_sources/` or
    `knowledge/` raise nothing.""",
    fix="Correct the link, or remove it.",
    example=Example(_TERM, _LINK, "[[metering-cut-us]]"),
    across=_unshown_links,
    for_author=True,
)

EMBED = VaultRule(
    code="N-EMBED",
    summary="An embed cannot be shown, so its name or a link is shown instead.",
    why="""A site shows embedded notes and the vault's own pictures. It copies no audio, video, PDF,
    canvas or base file, since it cannot tell what these would disclose, and no page asks another
    host for anything.""",
    fix="Embed a note or a picture of the vault, or link to a web address.",
    example=Example(_TERM, _LINK, "![A dial](https://example.org/dial.png)"),
    across=_unshown_embeds,
    for_author=True,
)
