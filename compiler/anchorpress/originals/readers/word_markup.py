"""Find what shows among the elements of a Word file."""

from collections.abc import Iterator

from anchorpress.originals.readers.package import Element, attribute, name_of

_WRAPPERS = {
    *("ins", "moveTo", "hyperlink", "fldSimple", "sdt", "sdtContent"),
    *("smartTag", "customXml", "dir", "bdo"),
}


def shown_children(parent: Element | None) -> Iterator[tuple[str, Element]]:
    """With their names, and without the wrappers that only say something about them."""
    for child in () if parent is None else parent:
        name = name_of(child)
        if name in _WRAPPERS:
            yield from shown_children(child)
        elif name == "AlternateContent":  # the same thing, for newer and for older programs
            with_text = (form for form in child if form.find(".//{*}t") is not None)
            yield from shown_children(next(with_text, child[0] if len(child) else None))
        else:
            yield name, child


def part(element: Element | None, *path: str) -> Element | None:
    for name in path:
        element = None if element is None else next(element.iterchildren(f"{{*}}{name}"), None)
    return element


def value(element: Element | None, child: str, default: str = "") -> str:
    return attribute(part(element, child), "val", default)


def is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch, "val") not in ("0", "false", "off")
