"""Find the chapter that `check --chapter` names, in formats with one file per chapter."""

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.project.options import CheckOptions, Options
from anchorpress.project.settings import vault_id
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.suggestions import nearest


def chosen_chapter(graph: Graph, options: Options) -> Node | None:
    """The chapter that was named by its ID or its path, or by the end of either."""
    if not isinstance(options, CheckOptions) or options.chapter is None:
        return None
    name, chapters = vault_id(options.chapter), graph.of_kind("chapter")
    found = [c for c in chapters if name in (c.id, c.path, c.slug)] or [
        c for c in chapters if any(f"{known}".endswith(f"/{name}") for known in (c.id, c.path))
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise AnchorpressError(f"{name} may be {' or '.join(c.id for c in found)}. Name one.")
    near = nearest(name, [chapter.slug or "" for chapter in chapters])
    raise AnchorpressError(f"{name} is not a chapter." + (f" Did you mean {near}?" if near else ""))
