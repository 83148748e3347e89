"""Say what a node rests on, in a form that two editions can be compared by."""

import re
from collections.abc import Hashable, Iterable

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node

WITHHELD = "withheld"


def is_stand_in(node_id: str) -> bool:
    return node_id.startswith(f"{WITHHELD}/")


def anchors(bundle: Bundle, node_id: str) -> list[str]:
    """The IDs that a node rests on. Placeholders for withheld nodes all count as one."""
    targets = (edge.target for edge in bundle.edges_from(node_id, "rests-on"))
    return sorted({WITHHELD if is_stand_in(target) else target for target in targets})


def support_of(bundle: Bundle, markers: Iterable[Node]) -> Hashable:
    return tuple((*anchors(bundle, m.id), m.posit and reasoning(m)) for m in markers)


def reasoning(marker: Node) -> str:
    """A posit's rationale and question, without the footnote numbers that they mention."""
    posit = marker.posit
    return re.sub(r"\[\d+\]", "", f"{posit.rationale}\n{posit.question or ''}") if posit else ""
