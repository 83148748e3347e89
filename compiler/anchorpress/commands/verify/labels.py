"""Compare the badges, markers and map boxes of a page with the statuses in the bundle."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from anchorpress.commands.verify.expected import Expected
from anchorpress.commands.verify.html_tree import has_class, visible_text, with_class
from anchorpress.commands.verify.page import Page


def check_label(page: Page, element: Element) -> Iterator[str]:
    """Of an element that names its node in `data-of`."""
    name, shown = page.named(element, "data-of") or "", element.get("data-status")
    expected = page.expected
    status = expected.status(name)
    worded = has_class(element, "ap-badge") or has_class(element, "ap-key")
    if name not in expected.nodes or (shown != status and (shown or expected.complete)):
        has = status or "without status"
        yield f"It shows {name} as {shown or 'without status'}, and the bundle has it as {has}."
    elif worded and visible_text(element) not in expected.badges(name):
        yield f"The badge of {name} does not read as {_in_words(expected, name)}, with its date."
    elif not _has_its_look(expected, element, name):
        yield f"The label of {name} does not look {_in_words(expected, name)}."


def check_maps(page: Page) -> Iterator[str]:
    """A box for a chain that fails says that in place of any status."""
    for picture in with_class(page.root, "ap-map"):
        for box in picture.iter("a"):
            node = page.target(box) if box.get("data-tone") != "broken" else None
            if node and not _has_its_look(page.expected, box, node.id):
                yield f"The box of {node.id} does not look {_in_words(page.expected, node.id)}."


def _has_its_look(expected: Expected, element: Element, name: str) -> bool:
    """A marker has no words, so these attributes are all that tells a reader."""
    standing = expected.standing(name)
    look = element.get("data-tone") == "queried", element.get("data-basis") == "declared"
    return look == (standing.queried, standing.declared) or not expected.complete


def _in_words(expected: Expected, name: str) -> str:
    standing = expected.standing(name)
    words = standing.status, standing.declared and "declared", standing.queried and "queried"
    return " and ".join(word for word in words if word) or "unranked"
