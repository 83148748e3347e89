"""Make the references on a page comparable with the bundle's, which are plain text."""

import re
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from anchorpress.commands.verify.html_tree import has_class, typed_text

# Begins each reference in a replica, and so shows which elements hold one.
REFERENCE = "\ufdd0"
_DOI, _RESOLVER = "https://doi.org/", re.compile(r"^https?://(dx\.)?doi\.org/")
_STYLES = ("em", "strong", "u", "sup", "sub", "code", "br")


def holds_reference(replica: Element) -> bool:
    return (replica.text or "").lstrip().startswith(REFERENCE)


def is_reference_list(element: Element) -> bool:
    return has_class(element, "ap-references")


def flatten_reference(holder: Element, *, keep_words: bool) -> None:
    """Turn the formatting with which it begins into text. Other elements stay to be compared."""
    words, children = [(holder.text or "").replace(REFERENCE, "")], list(holder)
    while children and all(map(_is_formatting, children[0].iter())):
        child = children.pop(0)
        words += typed_text(child), child.tail or ""
    holder.text, holder[:] = "".join(words) if keep_words else "", children


def _shows_its_address(link: Element) -> bool:
    """A reference links only a web address or a DOI, and to what it reads as."""
    address, words = link.attrib["href"], "".join(link.itertext())
    return unquote(address) in (unquote(words), _DOI + unquote(_RESOLVER.sub("", words)))


def _is_formatting(element: Element) -> bool:
    if element.tag == "a":
        return element.attrib.keys() == {"href", "rel"} and _shows_its_address(element)
    if element.tag == "span":
        return element.attrib == {"class": "ap-small-caps"}
    return element.tag in _STYLES and not element.attrib
