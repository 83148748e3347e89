"""Make a document's tree ready for Typst: its links, its markers and its characters."""

import unicodedata

from anchorpress.emit.pdf.content import (
    Content,
    Element,
    descendants,
    element,
    flat,
    with_options,
    words_in,
)
from anchorpress.emit.pdf.fonts import Fonts
from anchorpress.emit.pdf.inlines import web_link
from anchorpress.emit.pdf.line_breaks import with_breaks


class Finisher:
    def __init__(self, body: Content, notes: Content, fonts: Fonts, site_url: str | None) -> None:
        self._fonts, self._site_url = fonts, site_url
        fonts.learn(unicodedata.normalize("NFC", words_in([body, notes])))
        anchors = (e for e in descendants(body) if isinstance(e, Element) and e.kind == "anchor")
        urls = dict.fromkeys(anchor.options["url"] for anchor in anchors)
        self._places = {url: number for number, url in enumerate(urls)}
        self._placed: set[str] = set()
        self.markers: list[int] = []  # the note of each, in reading order

    def finished(self, content: Content, *, breaks: bool = True) -> list[str | Element]:
        done: list[Content] = []
        for each in flat(content):
            if isinstance(each, Element):
                done.append(self._element(each))
            else:
                words = self._fonts.printable(unicodedata.normalize("NFC", each))
                done.append(with_breaks(words) if breaks else words)
        return [*flat(done)]

    def _element(self, own: Element) -> Content:
        if own.kind == "anchor":
            return self._anchor(own.options["url"])
        breaks = not own.kind.startswith("math-")
        parts = tuple(self.finished(part, breaks=breaks) for part in own.parts)
        if own.kind in ("link", "site-link") and not words_in(parts).strip():
            return parts  # PDF/UA wants words for a link
        if own.kind == "site-link":
            return self._link(parts[0], own.options["url"], shown=own.options["shown"])
        if own.kind == "pages":
            places = [self._places[url] for url in own.options["urls"] if url in self._places]
            return element("pages", *parts, places=places) if places else ""
        options = dict(own.options)
        if own.kind == "marker":
            options["position"] = len(self.markers)
            self.markers.append(options["note"])
        return Element(own.kind, parts, options)

    def _anchor(self, url: str) -> Content:
        """What is printed twice is linked to where it first is."""
        if url in self._placed:
            return ""
        self._placed.add(url)
        return element("anchor", place=self._places[url])

    def _link(self, words: Content, url: str, *, shown: bool) -> Content:
        """To its place in the document; or to the site, if the settings say where that is."""
        if url in self._places:
            return element("link", words, place=self._places[url], shown=shown)
        link = web_link(words, self._site_url + url) if self._site_url else words
        return with_options(link, shown=shown) if isinstance(link, Element) else link
