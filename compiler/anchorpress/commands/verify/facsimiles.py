"""Check that pages show the snips and originals that the bundle names, and that those are there."""

import hashlib
from collections.abc import Iterator, Sequence
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node
from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.commands.verify.html_tree import has_class
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.result import Problem
from anchorpress.model.addresses import path_of
from anchorpress.support.line_ends import with_lf


def addresses_of(node: Node) -> list[str]:
    """Its snips, and then its published original."""
    return [*node.original.snips, *filter(None, [node.original.url])] if node.original else []


def check_facsimile(page: Page, step: Element, node: Node) -> Iterator[str]:
    figures = step.findall(".//*[@data-facsimile]")
    pictures = _from_root(page, [e.get("src", "") for f in figures for e in f.iter("img")])
    links = _from_root(page, [e.get("href", "") for f in figures for e in f.iter("a")])
    wanted = [*map(unquote, addresses_of(node))]
    snips = wanted[: len(node.original.snips) if node.original else 0]
    # Where a step has a part of the words, or leads to them, the pictures are with the whole.
    is_abridged = any(has_class(line, name) for line in step for name in ("ap-again", "ap-rest"))
    is_due = figures or (page.expected.complete and not is_abridged)
    if is_due and (pictures, links) != (snips, wanted):
        yield f"The facsimiles that it offers for {node.id} are not the bundle's."


def check_facsimile_files(bundle: Bundle, files: SiteFiles) -> Iterator[Problem]:
    compared = [node.original for node in bundle.nodes.values() if node.original]
    present = set(files.paths)
    for path in sorted({path_of(snip) for each in compared for snip in each.snips} - present):
        yield Problem("digests", path, "The bundle names this snip, and it is missing.")
    published = {(path_of(each.url), each.sha256 or "") for each in compared if each.url}
    for path, sha256 in sorted(published):
        try:
            content = files.read(path)
        except UnreadableFileError:
            yield Problem("digests", path, "The bundle names this original, and it is missing.")
            continue
        if sha256 not in (hashlib.sha256(each).hexdigest() for each in (content, with_lf(content))):
            yield Problem("digests", path, "It is not the original that was compared.")


def _from_root(page: Page, addresses: Sequence[str]) -> list[str]:
    return [page.expected.resolved(page.path, address) for address in addresses]
