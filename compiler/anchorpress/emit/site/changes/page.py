"""Render the list of corrections since an earlier edition."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.bundle import build_id
from anchorpress.emit.output import Output
from anchorpress.emit.removed_links import sentence_words
from anchorpress.emit.sentences import markers_on, sentence_label, sentence_url
from anchorpress.emit.site.changes.listing import (
    Item,
    Listing,
    is_minor,
    listing_of,
    page_path,
)
from anchorpress.emit.site.changes.old_link_notices import old_link_outputs
from anchorpress.emit.site.changes.paths import CHANGES_PATH
from anchorpress.emit.site.changes.shared_html import STYLE
from anchorpress.emit.site.changes.wording import Said, Wording, edition_name
from anchorpress.emit.site.navigation import ExtensionLink
from anchorpress.emit.site.render.urls import ROOT, file_url
from anchorpress.emit.site.site import Extension, Site
from anchorpress.emit.statuses import StatusLabel
from anchorpress.model.changes import OMISSION, EarlierEdition

CHANGES_LINKS = (
    ExtensionLink("navigation", "changes.title", CHANGES_PATH),
    ExtensionLink("offers", "changes.title", CHANGES_PATH),
)
_MOST_UNFOLDED = 2


class Evidence(NamedTuple):
    """The changes under a sentence."""

    told: Sequence[Said] = ()
    repeated: Sequence[tuple[str, Markup, Markup]] = ()  # title, subject, and where it is told
    more: int = 0

    @property
    def size(self) -> int:
        return len(self.told) + len(self.repeated) + self.more


class Row(NamedTuple):
    anchor: str
    said: Said
    place: Markup  # a link to it in the report
    labels: list[StatusLabel]
    warnings: str
    evidence: Evidence
    folded: Evidence


class Section(NamedTuple):
    title: str
    hint: str
    subtitle: str
    rows: list[Row]


def _outputs(site: Site) -> Iterator[Output]:
    if listing := listing_of(site.edition):
        pages = [list(items) for _, items in groupby(listing.items, lambda item: item.path)] or [[]]
        for number in range(1, len(pages) + 1):
            yield Output(page_path(number), partial(_page, site, listing, pages, number))
        yield from old_link_outputs(site, listing)


CHANGES = Extension(_outputs, CHANGES_LINKS)


def _page(site: Site, listing: Listing, pages: Sequence[list[Item]], number: int) -> bytes:
    edition, text, changes, items = site.edition, site.text, listing.changes, pages[number - 1]
    present = EarlierEdition(build_id(edition), edition.date, edition.about.edition)
    earlier = changes.earlier
    told = (each for item in items for each in (item.correction, item.change, *item.evidence))
    values = {
        "present": (edition_name(text, present, "changes.edition.this"), present.id),
        "earlier": earlier and (edition_name(text, earlier, "changes.edition.last"), earlier.id),
        "summary": _summary(site, listing),
        "uncompared": [text(f"changes.uncompared.{name}") for name in changes.uncompared],
        "sections": list(_sections(site, listing, items)),
        "omission": OMISSION if any(each and OMISSION in (each.old or "") for each in told) else "",
        "previous": file_url(page_path(number - 1)) if number > 1 else None,
        "next": file_url(page_path(number + 1)) if number < len(pages) else None,
    }
    title, path = text("changes.title"), page_path(number)
    return site.page(
        path, "changes.html", values, title=title, current=CHANGES_PATH, styles=[STYLE]
    )


def _sections(site: Site, listing: Listing, items: list[Item]) -> Iterator[Section]:
    wording, last = Wording(site), ""
    for (part, chapter), own in groupby(items, lambda item: (item.part, item.chapter)):
        name = site.labels.name(site.edition[chapter]) if chapter else ""
        rows = [_row(site, wording, listing, item) for item in own]
        if part == "text":
            yield Section(name, "", "", rows)
        elif part == last:
            yield Section("", "", name, rows)
        else:
            key = f"changes.part.{part}"
            yield Section(site.text(key), site.text.get(f"{key}.hint"), name, rows)
        last = part


def _summary(site: Site, listing: Listing) -> str:
    counts = Counter[str]()
    for entry in listing.changes.entries:
        is_whole = entry.kind in ("report", "chapter") and entry.type != "status"
        counts["report" if is_whole else "evidence"] += entry.count
    counts["text"] = len(listing.changes.corrections)
    names = (name for name in ("text", "evidence", "report") if counts[name])
    parts = [site.text.count(f"changes.summary.{name}", counts[name]) for name in names]
    return (
        site.text("changes.summary", parts=", ".join(parts)) if parts else site.text("changes.none")
    )


def _row(site: Site, wording: Wording, listing: Listing, item: Item) -> Row:
    gone = item.correction is not None and item.correction.events == ("removed",)
    shown = [] if gone else [each for each in item.sentences if each.counts or each.caption]
    markers = [marker for each in shown for marker in markers_on(site.edition, each)]
    return Row(
        item.anchor,
        _said(site, wording, listing, item),
        _place(site, item),
        list(dict.fromkeys(sentence_label(site.statuses, each) for each in shown)),
        site.html.warnings(markers, beside=[marker.id for marker in markers]),
        *_evidence(wording, item),
    )


def _evidence(wording: Wording, item: Item) -> tuple[Evidence, Evidence]:
    """What stands open, and what is folded away."""
    folds = len(item.evidence) + len(item.repeated) + item.more_repeated > _MOST_UNFOLDED

    def share(*, folded: bool) -> Evidence:
        told = [each for each in item.evidence if (folds and is_minor(each)) == folded]
        repeated = [
            (wording.title(each), wording.subject(each), first.url)
            for each, first in item.repeated
            if (folds and is_minor(each)) == folded
        ]
        return Evidence([*map(wording.of_change, told)], repeated, item.more_repeated * folded)

    return share(folded=False), share(folded=True)


def _said(site: Site, wording: Wording, listing: Listing, item: Item) -> Said:
    if item.correction:
        return wording.of_correction(item.correction, item.sentences)
    if item.change:
        return wording.of_change(item.change)
    text, title = site.text, ""
    if link := item.old_link:
        last = edition_name(
            text, listing.changes.old_links.editions[link.edition], "changes.edition.former"
        )
        title = text(f"changes.earlier.{link.fate}", edition=last)
    lines = [(text("changes.reads"), sentence_words(text, each)) for each in item.sentences]
    return Said("", title, lines=lines)


def _place(site: Site, item: Item) -> Markup:
    link = Markup('<a href="{}{}">{}</a>').format
    if not item.sentences:
        url = item.chapter and site.edition.addresses.url(item.chapter)
        return link(Markup(ROOT), url, site.text("changes.go.chapter")) if url else Markup()
    sentence = item.sentences[0]
    name = site.labels.name(site.edition[sentence.chapter])
    headings = [each for each in sentence.heading_path if each != name]
    place = " › ".join(headings if item.chapter else [name, *headings])
    words = site.text("changes.go.under", place=place) if place else site.text("changes.go")
    return link(Markup(ROOT), sentence_url(site.statuses, sentence), words)
