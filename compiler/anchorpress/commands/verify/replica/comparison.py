"""Walk a page and its replica together, and say where they part."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest
from xml.etree.ElementTree import Element

from anchorpress.commands.verify.html_tree import (
    has_class,
    in_english,
    opening_tag,
    spaced,
    visible_text,
)
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.replica.prose import ProseComparison, holds_prose
from anchorpress.commands.verify.replica.prose_markup import ProseMarkup
from anchorpress.commands.verify.replica.references import (
    flatten_reference,
    holds_reference,
    is_reference_list,
)
from anchorpress.commands.verify.replica.unrecorded import remove_children, take_out_unrecorded
from anchorpress.emit.site.site import Site

_QUOTED = 100  # characters of each side in a message


class Comparison:
    def __init__(self, page: Page, site: Site, markup: ProseMarkup) -> None:
        self._page, self._site = page, site
        # The bundle has each reference in the site's language only.
        self._is_translated = site.language != site.edition.about.language
        self._prose = ProseComparison(page, site, markup)

    def faults(self, replica: Element) -> Iterator[str]:
        """Changes both trees."""
        yield from take_out_unrecorded(self._page, replica, self._site)
        yield from self._element(self._page.root, replica)

    def _element(self, shown: Element, replica: Element) -> Iterator[str]:
        if shown.tag != replica.tag or not _has_attributes(shown, replica.attrib):
            yield f"It has {opening_tag(shown)} where the bundle gives {opening_tag(replica)}."
        elif holds_prose(replica):
            yield from self._prose.faults(shown, replica)
        else:
            if holds_reference(replica):
                flatten_reference(shown, keep_words=not self._is_translated)
                flatten_reference(replica, keep_words=not self._is_translated)
            elif is_reference_list(replica) and self._is_translated:  # and so in another order
                for items in (shown, replica):
                    items[:] = sorted(items, key=_last_link)
            yield from self._children(shown, replica)

    def _children(self, shown: Element, replica: Element) -> Iterator[str]:
        if shown.tag == "article" or len(shown) != len(replica):
            yield from self._take_out_embeds(shown)
        yield from _text(shown.text, replica.text)
        for ours, theirs in zip_longest(replica, shown):
            if ours is None:
                yield f"It has {_described(theirs)}, which the bundle does not give."
            elif theirs is None:
                yield f"It lacks {_described(ours)}."
            else:
                yield from self._element(theirs, ours)
                yield from _text(theirs.tail, ours.tail)

    def _take_out_embeds(self, parent: Element) -> Iterator[str]:
        """What a note's own text embeds follows it. A text may also be a picture without words."""
        extra = set()
        for before, child in pairwise(parent):
            follows = before in extra or "data-text" in before.attrib
            if parent.tag == "article" and follows and has_class(child, "ap-embed"):
                extra.add(child)
                yield from self._prose.embed_faults(child)
            elif _is_wordless_picture(child):
                extra.add(child)
                yield from self._prose.faults(child, Element(child.tag))
        remove_children(parent, extra.__contains__)


def _has_attributes(shown: Element, wanted: dict[str, str]) -> bool:
    return shown.attrib == wanted or (
        shown.attrib.keys() == wanted.keys()
        and all(in_english(shown.attrib[name]) == in_english(wanted[name]) for name in wanted)
    )


def _is_wordless_picture(box: Element) -> bool:
    is_picture = box.attrib == {"class": "ap-text"} and box.find(".//img") is not None
    return is_picture and not visible_text(box)


def _last_link(item: Element) -> str:
    return item[-1].get("href", "") if len(item) else ""


def _text(shown: str | None, wanted: str | None) -> Iterator[str]:
    if shown != wanted and spaced(shown or "") != spaced(wanted or ""):
        theirs, ours = (" ".join((text or "").split()) for text in (shown, wanted))
        same = next((n for n, pair in enumerate(zip_longest(theirs, ours)) if len({*pair}) > 1), 0)
        start = max(0, theirs.rfind(" ", 0, max(0, same - _QUOTED // 3)))
        theirs, ours = (text[start : start + _QUOTED].strip() for text in (theirs, ours))
        yield f"It says “{theirs}” where the bundle gives “{ours}”."


def _described(element: Element) -> str:
    words = " ".join("".join(element.itertext()).split())[:_QUOTED]
    return f"{opening_tag(element)}{f' with “{words}”' if words else ''}"
