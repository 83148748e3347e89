"""Render the page that lists the changes since an earlier edition."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.output import Output
from anchorpress.emit.site.changes.shared_html import STYLE, sentence_list, word_diff_html
from anchorpress.emit.site.navigation import ExtensionLink
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Extension, Site
from anchorpress.emit.statuses import Standing
from anchorpress.model.edition import OMISSION, ChangeEntry, Changes
from anchorpress.model.nodes import MARKER_KINDS

PAGE_SIZE = 100
MOST_SENTENCES = 50
CHANGES_PATH = "changes.html"


class Row(NamedTuple):
    label: str
    link: Markup
    words: Markup
    remarks: list[tuple[str, Markup]]
    reach: str
    sentences: Markup


def changes_extension(changes: Changes) -> Extension:
    link = ExtensionLink("navigation", "changes.title", CHANGES_PATH)
    return Extension(partial(_outputs, changes), (link,))


def _outputs(changes: Changes, site: Site) -> Iterator[Output]:
    for number in range(1, _page_of(max(len(changes.entries), 1) - 1) + 1):
        yield Output(_path(number), partial(_page, site, changes, number))


def _page_of(position: int) -> int:
    return position // PAGE_SIZE + 1


def _path(number: int) -> str:
    return CHANGES_PATH if number == 1 else f"changes/{number}.html"


def _page(site: Site, changes: Changes, number: int) -> bytes:
    entries, start = changes.entries, (number - 1) * PAGE_SIZE
    counts: Counter[str] = Counter()
    first_pages: dict[str, int] = {}
    for position, entry in enumerate(entries):
        counts[entry.type] += entry.count
        first_pages.setdefault(entry.type, _page_of(position))
    shown = entries[start : start + PAGE_SIZE]
    values = {
        "earlier": changes.earlier,
        "summary": [(name, counts[name], file_url(_path(n))) for name, n in first_pages.items()],
        "groups": [
            (name, [_row(site, entry) for entry in group])
            for name, group in groupby(shown, lambda entry: entry.type)
        ],
        "omission": OMISSION if any(OMISSION in (entry.old or "") for entry in shown) else None,
        "previous": file_url(_path(number - 1)) if number > 1 else None,
        "next": file_url(_path(number + 1)) if start + PAGE_SIZE < len(entries) else None,
    }
    title = site.text("changes.title")
    return site.page(
        _path(number), "changes.html", values, title=title, current=CHANGES_PATH, styles=[STYLE]
    )


def _row(site: Site, entry: ChangeEntry) -> Row:
    text = site.text
    label = text.word("kind", entry.kind)
    if entry.type == "removed":
        label = f"{label} × {text.number(entry.count)}"
    elif entry.field not in (None, "text", "status"):
        label = f"{label} · {text(f'changes.field.{entry.field}')}"
    own = entry.kind in MARKER_KINDS
    reach = text.count("changes.reaches", len(entry.sentences)) if entry.sentences else ""
    return Row(
        label,
        _subject(site, entry.node) if entry.node else Markup(),
        _words(site, entry),
        list(_remarks(site, entry)),
        "" if own else reach or text("changes.reaches.none"),
        sentence_list(site, entry.sentences, MOST_SENTENCES) if reach and not own else Markup(),
    )


def _words(site: Site, entry: ChangeEntry) -> Markup:
    if entry.type == "reworded":
        new = entry.new or ""
        return word_diff_html(new if entry.old is None else entry.old, new)
    if entry.node is None or entry.type == "removed" or site.edition[entry.node].title:
        return Markup()
    return site.view(site.edition[entry.node]).body


def _remarks(site: Site, entry: ChangeEntry) -> Iterator[tuple[str, Markup]]:
    text = site.text
    if entry.type == "reworded" and entry.old is None:
        yield text("changes.not-repeated"), Markup()
    for key, targets in (("changes.dropped", entry.dropped), ("changes.gained", entry.gained)):
        yield from ((text(key), _link(site, target)) for target in targets)
    if entry.type in ("status", "disclosure"):
        old, new = _states(site, entry)
        yield text("changes.from-to", old=old, new=new), Markup()


def _states(site: Site, entry: ChangeEntry) -> tuple[str, str]:
    if entry.field == "status" and entry.node:
        old = site.statuses.label(Standing(entry.old, entry.old_basis))
        return old.label, site.statuses.of(site.edition[entry.node]).label
    word = partial(site.text.word, "original" if entry.field == "original" else "changes.state")
    return word(entry.old or ""), word(entry.new or "")


def _subject(site: Site, node_id: str) -> Markup:
    badge = site.html.queried_badge(site.edition[node_id])
    return _link(site, node_id) + Markup(badge and f" {badge}")


def _link(site: Site, node_id: str | None) -> Markup:
    if node_id is None:
        return Markup.escape(site.text("changes.unnamed"))
    return site.view(site.edition[node_id]).link
