"""Build a note's node, with the fields that all formats share."""

import re
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from anchorpress.model.nodes import Fact, Kind, Node, facts
from anchorpress.model.prose import Link
from anchorpress.parsing.fields import day
from anchorpress.project.linker import Linker
from anchorpress.project.notes import Note
from anchorpress.project.settings import LANGUAGE_TAG


def page_node(note: Note, kind: Kind, linker: Linker, **fields: Any) -> Node:
    """`fields` add to the shared fields, or override them."""
    dates = _dates(note.text_of("created"), note.text_of("updated"))
    lang = note.text_of("lang")
    named = [linker.inline(link) for link in note.heading_links]
    common: dict[str, Any] = {
        "slug": note.id.partition("/")[2] or note.id,
        "title": note.title,
        "title_line": note.heading_line,
        "lang": lang.replace("_", "-") if lang and re.match(LANGUAGE_TAG, lang) else None,
        "privacy": linker.resolver.outlines[note.id].privacy,
        "named": tuple([_as_in_title(link) for link in named if isinstance(link, Link)]),
    }
    fields["facts"] = fields.get("facts", ()) + dates
    return Node(id=note.id, kind=kind, owner=note.id, path=note.path, line=1, **common | fields)


def _as_in_title(link: Link) -> Link:
    """A title is read before linking, so a link in it keeps the words that were typed."""
    return replace(link, text=link.name, name="") if link.name else link


@lru_cache(maxsize=4096)
def _dates(created: str | None, updated: str | None) -> tuple[Fact, ...]:
    return facts(created=day(created), updated=day(updated))
