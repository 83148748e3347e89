"""What the gate has decided by the time that it builds the published nodes."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

from anchorpress.disclose.redaction_context import RedactionContext
from anchorpress.model.nodes import Level, Node


@dataclass(frozen=True, kw_only=True)
class NodeInputs:
    """All that a published node depends on, apart from the node and the selection.

    What is not compared is looked up only for names that were sought in a set of the context.
    """

    nodes: Mapping[str, Node] = field(compare=False)
    context: RedactionContext
    partial: bool  # only some chapters were selected
    levels: Mapping[str, Level] = field(compare=False)  # by source
    parts: Mapping[str, Sequence[str]] = field(compare=False)  # by note
    datasets: Mapping[str, str]  # by source, the path in the site
    scripts: Mapping[str, str]  # by computation, the script's text
    unreadable: Set[str]  # decides why a stand-in is withheld
