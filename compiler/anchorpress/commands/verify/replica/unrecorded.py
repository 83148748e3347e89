"""Take out of a page and its replica the few things that a bundle does not determine.

Each is first checked as far as it can be. docs/verifying.md lists what that leaves open.
"""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from anchorpress.commands.verify.html_tree import has_class, squeeze, visible_text, with_class
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.replica.history import links_to_corrections
from anchorpress.commands.verify.replica.sheet import is_of_form, sheet_faults
from anchorpress.emit.site.render import diagrams
from anchorpress.emit.site.review import SUFFIX as REVIEW
from anchorpress.emit.site.site import Site

# The ID of a heading comes from its words as typed, and that of a section counts empty ones too.
_HEADING_ID = re.compile(r"(?:^|#)(?:h[23]_.*|section_\d+)$", re.DOTALL)
_LIST_TAGS = {"nav", "details", "section", "summary", "h2", "p", "ul", "li", "span", "a", "code"}
_LIST_ATTRIBUTES = {"href", "id", "open", "aria-label", "aria-labelledby", "data-depth"}
_LIST_ATTRIBUTES |= {"data-closed", "data-md-component"}
_LIST_CLASSES = {"", "ap-nav ap-nav--outline", "ap-nav__minor", "md-nav__link", "ap-hint"}
_LIST_CLASSES |= {"ap-fold ap-contents"}


def take_out_unrecorded(page: Page, replica: Element, site: Site) -> Iterator[str]:
    yield from _outline_faults(page)
    yield from _contents_faults(page, site)
    labels = {squeeze(words) for words in site.text.matching(r"reference\..*").values()}
    rows = {visible_text(row) for row in page.root.iterfind(".//dl/div")}
    # A citation style decides which of these a reference leaves to be listed under it.
    _remove(replica, lambda e: _label(e) in labels and visible_text(e) not in rows)
    if page.path.endswith(REVIEW):
        yield from _take_out_sheets(page.root, replica)
    for root in (page.root, replica):
        _remove(root, _is_unrecorded)
        if corrections := links_to_corrections(root, site.text):
            _remove(root, corrections.__contains__)
        for element in root.iter():
            _blank_attributes(element)
        for row in root.iterfind(".//*[@data-rows='finding']/li/p[@class='ap-origin']"):
            _unlink(row)


def _take_out_sheets(root: Element, replica: Element) -> Iterator[str]:
    shown, ours = (each.find(".//script[@data-sheet]") for each in (root, replica))
    has_closed = any(map(_is_closed, root.iter("section")))
    if shown is not None and ours is not None:
        yield from sheet_faults(shown.text or "", ours.text or "", has_closed=has_closed)
        shown.text = ours.text = ""
    elif shown is None and has_closed:
        _remove(replica, is_of_form)


def _is_unrecorded(element: Element) -> bool:
    if element.tag in ("script", "link"):
        address = element.get("src") or element.get("href", "")
        return address.lstrip("./") in (diagrams.SCRIPT, diagrams.STYLE)
    return _is_outline(element) or has_class(element, "ap-contents") or _is_closed(element)


def _is_outline(element: Element) -> bool:
    return has_class(element, "ap-nav--outline")


def _is_closed(element: Element) -> bool:
    return element.tag == "section" and "data-closed" in element.attrib


def _label(row: Element) -> str:
    return squeeze(row.findtext("dt") or "") if row.tag == "div" else ""


def _blank_attributes(element: Element) -> None:
    at = element.attrib
    for name in ("id", "href"):
        if name in at and ("h2_" in at[name] or "h3_" in at[name] or "section_" in at[name]):
            at[name] = _HEADING_ID.sub("", at[name])
    if has_class(element, "ap-snip"):
        for image in element.findall("img"):
            image.attrib.update(width="", height="")


def _unlink(row: Element) -> None:
    """A finding leads to the note at its path, and the bundle does not have the notes' paths."""
    if len(row) == 2 and row[1].tag == "a" and not len(row[1]) and [*row[1].attrib] == ["href"]:
        row[0].tail = f"{row[0].tail or ''}{row[1].text or ''}{row[1].tail or ''}"
        row.remove(row[1])


def _outline_faults(page: Page) -> Iterator[str]:
    """The table of contents repeats the page's headings."""

    def bare(element: Element) -> str | None:
        is_twin = element.tag == "img" or "data-cite" in element.attrib
        return "" if is_twin else element.text if "hidden" in element.attrib else None

    for outline in with_class(page.root, "ap-nav--outline"):
        words = squeeze(outline.get("aria-label", ""))
        for link in outline.iter("a"):
            heading = page.by_id(link.get("href", "").removeprefix("#"))
            words += "" if heading is None else visible_text(heading, bare)
        if not _is_plain_list(outline) or _letters(words) != _letters(visible_text(outline)):
            yield "Its table of contents does not have its headings."


def _contents_faults(page: Page, site: Site) -> Iterator[str]:
    """A source's outline, and the pairs that cannot be reviewed, hold only words of the site's."""
    boxes = [e for e in page.root.iter() if has_class(e, "ap-contents") or _is_closed(e)]
    if not boxes:
        return
    keys = r"outline\..*|source\.outline|sidecar\.opening|reviewing\.closed.*|withheld\..*"
    known = [words.replace("{count}", "") for words in site.text.matching(keys).values()]
    for node in page.expected.by_page.get(page.path, ()):
        known += node.text or "", *node.heading_path
    allowed = _letters(" ".join([*known, "anchorpress review emit"]))
    for box in boxes:
        pairs = {id(code) for code in box.iterfind(".//li/code") if _is_pair(page, code)}
        texts = (text for e in box.iter() for text in (id(e) not in pairs and e.text, e.tail))
        if not _is_plain_list(box) or any(_letters(t) not in allowed for t in texts if t):
            yield "Its outline, or its list of closed pairs, has words that are not the bundle's."


def _is_pair(page: Page, code: Element) -> bool:
    return all(name in page.expected.nodes for name in (code.text or "").split("<-"))


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, squeeze(text)))


def _is_plain_list(box: Element) -> bool:
    formulas = {inner for math in box.iter("math") for inner in math.iter()}
    return all(
        element.tag in (*_LIST_TAGS, "sup", "sub", "del")
        and {*element.attrib} <= {*_LIST_ATTRIBUTES, "class", "data-struck"}
        and element.get("class", "") in _LIST_CLASSES
        and element.get("href", "#").startswith("#")
        for element in box.iter()
        if element not in formulas
    )


def _remove(root: Element, is_due: Callable[[Element], bool]) -> None:
    for parent in list(root.iter()):
        if any(map(is_due, parent)):
            remove_children(parent, is_due)


def remove_children(parent: Element, is_due: Callable[[Element], bool]) -> None:
    """The text after each stays."""
    kept: list[Element] = []
    for child in parent:
        if not is_due(child):
            kept.append(child)
        elif kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            parent.text = (parent.text or "") + (child.tail or "")
    parent[:] = kept
