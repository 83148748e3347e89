"""Finds the links of a built site that lead nowhere."""

import posixpath
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class _Page(HTMLParser):
    """The addresses on a page, templates included, and the IDs outside templates."""

    def __init__(self, html):
        super().__init__()
        self.addresses, self.ids, self._depth = [], Counter(), 0
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        values = dict(attrs)
        if "id" in values and not self._depth:
            self.ids[values["id"]] += 1
        self._depth += tag == "template"
        self.addresses += [values[name] for name in ("href", "src") if name in values]
        self.addresses += [
            f"#{values[n]}" for n in ("data-opens", "data-chain", "data-shared") if n in values
        ]

    def handle_endtag(self, tag):
        self._depth -= tag == "template"


def dead_links(site: Path, also=()) -> list:
    """(page, address) for each link that does not open on exactly one file or element.

    `also` holds further addresses to try, from the site's root. Names must match in case, and no
    address may leave the site or, except in 404.html, start at the host's root.
    """
    files = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    pages = {name: _Page((site / name).read_text("utf-8")) for name in files if _is_page(name)}
    links = [(name, address) for name, page in pages.items() for address in page.addresses]
    if "404.html" in pages:
        links = [link for link in links if link[0] != "404.html"]
        links += [("404.html", address) for address in _from_root(pages["404.html"].addresses)]
    links += [("index.html", address) for address in also]
    return sorted({link for link in links if not _opens(*link, files, pages)})


def _from_root(addresses):
    """404.html is shown at any depth. It has the site's path, and tries a script at each depth."""
    root = next(a for a in addresses if a.endswith("/index.html")).removesuffix("index.html")
    finder = "assets/js/not-found.js"
    return [finder if a.endswith(finder) else a.removeprefix(root) for a in addresses]


def _is_page(name):
    return name.endswith(".html")


def _opens(origin, address, files, pages):
    parts = urlsplit(address)
    if parts.scheme:
        return True
    target = origin
    if parts.path:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(origin), unquote(parts.path)))
    if parts.netloc or target not in files:
        return False
    return (
        not (parts.fragment and _is_page(target)) or pages[target].ids[unquote(parts.fragment)] == 1
    )
