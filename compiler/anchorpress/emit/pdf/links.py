"""Rewrite the links of several pages so that they work within one document."""

import base64
from collections.abc import Sequence
from urllib.parse import unquote, urljoin, urlsplit

from anchorpress.emit.pdf.articles import Article, has_class, remove
from anchorpress.model.addresses import to_url
from anchorpress.model.edition import Edition


def rewrite_links(edition: Edition, articles: Sequence[Article]) -> None:
    """A link leads to its place in the document; to a source's entry in the references; to the
    site, if the settings say where that is; or else becomes plain text."""
    places = _number_ids(articles)
    references = _number_references(articles)
    for path, element in articles:
        for link in element.iterfind(".//a[@href]"):
            address = link.attrib.pop("href")
            if urlsplit(address).scheme:
                link.set("href", address)
                continue
            url = _from_root(path, address)
            if place := places.get(url) or references.get(url.partition("#")[0]):
                link.set("href", f"#{place}")
            elif edition.about.url:
                link.set("href", edition.about.url + url)
        for image in element.iterfind(".//img[@src]"):
            # A template override may name any file, but only the edition's own are at hand.
            if not image.attrib["src"].startswith("data:"):
                content = edition.files.get(unquote(_from_root(path, image.attrib["src"])), b"")
                image.set("src", f"data:;base64,{base64.b64encode(content).decode()}")


def _number_ids(articles: Sequence[Article]) -> dict[str, str]:
    """Each chapter has its own first note, so IDs are made anew. Returns them by their URL."""
    places: dict[str, str] = {}
    for number, (path, article) in enumerate(articles):
        for position, element in enumerate(article.iter()):
            fragment = element.get("id")
            if fragment or element is article or element.tag in ("h1", "h2"):
                element.set("id", place := f"p{number}-{position}")
                if fragment or element is article:
                    places.setdefault(to_url(path) + (f"#{fragment}" if fragment else ""), place)
    return places


def _number_references(articles: Sequence[Article]) -> dict[str, str]:
    """The entries of the references, by the URL of their source's page."""
    places: dict[str, str] = {}
    for path, article in articles:
        for entry in article.findall(".//ul[@class='ap-references']/li"):
            for link in entry.iterfind("a[@class='ap-more']"):
                url = _from_root(path, link.attrib["href"])
                entry.set("id", places.setdefault(url, f"reference-{len(places)}"))
            remove(entry, lambda element: has_class(element, "ap-more"))
    return places


def _from_root(path: str, address: str) -> str:
    return urljoin(f"/{to_url(path)}", address).removeprefix("/")
