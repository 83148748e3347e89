"""Find a node by the name that a user typed."""

import re
import unicodedata

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.suggestions import Suggestions

_LISTED = 8


def find_node(graph: Graph, typed: str, what: str = "note, passage or statement") -> Node:
    """Takes an ID, a file name, a wikilink, or the end of one of those where that is unique."""
    name = unicodedata.normalize("NFC", typed.strip())
    if name in graph.nodes:
        return graph[name]
    if link := re.fullmatch(r"!?\[\[(.*?)(?:\\?\|.*)?\]\]", name):
        name = link[1]
    name = name.replace("\\", "/").removeprefix("./")
    name = re.sub(r"\.md(?=[#^]|$)", "", name, flags=re.IGNORECASE)
    if name in graph.nodes:
        return graph[name]
    wanted = _folded(name)
    found = [key for key in graph.nodes if _folded(key) == wanted] or [
        key for key in graph.nodes if _folded(key).endswith(f"/{wanted}")
    ]
    if len(found) == 1:
        return graph[found[0]]
    if found:
        more = f" and {len(found) - _LISTED} more" if len(found) > _LISTED else ""
        raise AnchorpressError(f"{typed} could mean {', '.join(found[:_LISTED])}{more}. Name one.")
    near = Suggestions(graph.nodes).near(name)
    advice = f" Did you mean {near}?" if near else ""
    raise AnchorpressError(f"There is no {what} {typed}.{advice}")


def _folded(name: str) -> str:
    """Ignore case and the caret of a block ID, which the site's URLs leave out."""
    return name.casefold().replace("#^", "#").replace("^", "#")
