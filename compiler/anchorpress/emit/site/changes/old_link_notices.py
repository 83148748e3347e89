"""Lead the links of earlier editions to their sentences, or say what became of those.

A notice on the page of the old address has the old IDs. It shows by `:target` alone, and a script
follows it to the sentence. A chapter that has lost its address leaves a small page there.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import msgspec
from markupsafe import Markup

from anchorpress.emit.output import Output
from anchorpress.emit.sentences import sentence_url
from anchorpress.emit.site.changes.listing import Listing, listing_of
from anchorpress.emit.site.changes.paths import CHANGES_PATH, OLD_LINKS_SCRIPT, OLD_LINKS_STYLE
from anchorpress.emit.site.changes.wording import edition_name
from anchorpress.emit.site.render.urls import ROOT, file_url
from anchorpress.emit.site.site import Site
from anchorpress.model.addresses import root_of
from anchorpress.model.changes import OLD_LINKS_PATH, OldLink
from anchorpress.model.edition import Edition
from anchorpress.model.sentences import WHOLE_BLOCKS, Sentence
from anchorpress.support.caching import cached

_FROM_ELSEWHERE = "was_"  # before an old ID, on the page that its sentence has moved to


class Notice(NamedTuple):
    names: list[str]  # the IDs that it answers for
    anchors: list[str]  # those of them that are not within the sentence
    words: str
    sentence: Markup | None
    correction: Markup | None


class _Pages:
    """For each page, the links that end there or pass through it, by their IDs there."""

    def __init__(self, edition: Edition) -> None:
        self.links: dict[str, dict[str, OldLink]] = defaultdict(dict)
        self.within: dict[tuple[str, str], list[str]] = defaultdict(list)  # IDs, by sentence
        listing = listing_of(edition)
        for link in listing.changes.old_links.links if listing else ():
            self.links[link.path][link.fragment] = link
            if listing and link.chapter and link.fragment:
                path = edition.addresses.path(link.chapter)
                name = link.fragment if path == link.path else _FROM_ELSEWHERE + link.fragment
                is_first = self.links[path].setdefault(name, link) is link
                if (
                    is_first
                    and listing.sentences[link.chapter, link.sentence].kind not in WHOLE_BLOCKS
                ):
                    self.within[link.chapter, link.sentence].append(name)


_pages = cached(_Pages)


def ids_within(edition: Edition, sentence: Sentence) -> Sequence[str]:
    return _pages(edition).within.get((sentence.chapter, sentence.id), ())


def notices_at(site: Site, path: str) -> Markup:
    listing = listing_of(site.edition)
    notices = list(_notices(site, listing, path)) if listing else []
    return site.macro("changes", "old_links", notices, file_url(CHANGES_PATH))


def old_link_outputs(site: Site, listing: Listing) -> Iterator[Output]:
    old_links = listing.changes.old_links
    if old_links.links:
        yield Output(OLD_LINKS_PATH, partial(msgspec.json.encode, old_links))
    for path, links in _pages(site.edition).links.items():
        if "" in links:
            yield Output(path, partial(_former_page, site, listing, links[""]))


def _former_page(site: Site, listing: Listing, link: OldLink) -> bytes:
    values = {
        "chapter": link.chapter and site.view(site.edition[link.chapter]),
        "edition": _edition(site, listing, link),
        "changes": file_url(CHANGES_PATH),
        "notices": notices_at(site, link.path),
    }
    return site.page(
        link.path,
        "former.html",
        values,
        title=site.text(f"old-link.chapter.{link.fate}"),
        scripts=[OLD_LINKS_SCRIPT],
        styles=[OLD_LINKS_STYLE],
        root=root_of(link.path),
    )


def _notices(site: Site, listing: Listing, path: str) -> Iterator[Notice]:
    pages, groups = _pages(site.edition), defaultdict(list)
    links = pages.links.get(path, {})
    for name, link in links.items():
        if name:
            groups[link.fate, link.edition, link.chapter, link.sentence].append(name)
    for names in groups.values():
        link = links[names[0]]
        words = site.text(f"old-link.{link.fate}", edition=_edition(site, listing, link))
        if link.chapter is None:
            yield Notice(names, names, words, None, _removal(site, listing, link))
            continue
        place, page = (link.chapter, link.sentence), site.edition.addresses.path(link.chapter)
        url = Markup(ROOT) + sentence_url(site.statuses, listing.sentences[place])
        if page != path:
            url = file_url(page) + f"#{_FROM_ELSEWHERE}{link.fragment}"
        within = pages.within.get(place, ()) if page == path else ()
        anchors = [name for name in names if name not in within]
        yield Notice(names, anchors, words, url, _correction(listing, link))


def _correction(listing: Listing, link: OldLink) -> Markup:
    place = link.chapter or "", link.sentence
    item = listing.at.get(place) or listing.earlier_at.get(place)
    item = item or listing.first_in.get(place[0])
    return item.url if item else file_url(CHANGES_PATH)


def _removal(site: Site, listing: Listing, link: OldLink) -> Markup | None:
    """Only the edition that removed a sentence lists that."""
    if listing.changes.old_links.editions[link.edition] != listing.changes.earlier:
        return None
    item = listing.first_in.get(site.edition.addresses.note_at(link.path) or "")
    return item.url if item else file_url(CHANGES_PATH)


def _edition(site: Site, listing: Listing, link: OldLink) -> str:
    edition = listing.changes.old_links.editions[link.edition]
    return edition_name(site.text, edition, "changes.edition.former")
