"""Start a source's distillate and number its statements, mindful of the versions before it."""

import re

from anchorpress.commands.editing.new_notes import new_distillate
from anchorpress.commands.editing.working_copy import State, WorkingCopy
from anchorpress.commands.succession.versions import Versions, strictest
from anchorpress.commands.writing.names import free_name
from anchorpress.formats.vault.layout import FOLDERS, ORIGINALS
from anchorpress.model.nodes import Node
from anchorpress.parsing.markdown.escaping import escaped
from anchorpress.project.folder import UnreadableError
from anchorpress.support.errors import AnchorpressError

_MAY_NAME_IDS = (".md", ".yml", ".yaml", ".canvas")


def start_distillate(
    work: WorkingCopy, state: State, source: Node, topics: list[str], today: str
) -> str:
    """Returns its ID. It needs no privacy key of its source's, since the site applies those."""
    handed_down = Versions(state).handed_down(source.id)
    privacy = strictest([note for note in handed_down if note.kind == "distillate"])
    within = source.id.partition("/")[2]
    name = f"{FOLDERS['distillate']}/{'' if '/' in within else 'documents/'}{within}"
    if name in state.vault.notes and not state.note(name).readable:
        raise AnchorpressError(
            f"The frontmatter of {name}.md cannot be read. Mend what `anchorpress check` reports."
        )
    name = free_name(name, lambda each: work.exists(f"{each}.md") or each in state.ledger)
    title = escaped(_title(state, source.id))
    work.put(f"{name}.md", new_distillate(source.id, title, topics, privacy, today))
    return name


def _title(state: State, source: str) -> str:
    """Never the first heading. That is the source's own text, and may be withheld."""

    def stated(name: str) -> str:
        note = state.vault.notes[name].note if name in state.vault.notes else None
        return (note and note.fields.get("metadata").text_of("title")) or ""

    old = Versions(state).last_distilled(source)
    if old and old.title and stated(old.related("distils")[0]) == stated(source) != "":
        return old.title
    return stated(source) or state.note(source).slug


def last_number(state: State, distillate: str, source: str) -> int:
    """The highest N of any `^sN` that has meant something here, or in an earlier version."""
    earlier = Versions(state).earlier_distillates(source)
    names = [distillate, *(node.id for node in earlier)]
    slugs = "|".join(re.escape(name.rpartition("/")[2]) for name in names)
    named = re.compile(
        rf"(?<![\w-])(?:{slugs})(?:\.md)?[#^](?:[^\[\]\n]*#)?\^?s([0-9]{{1,9}})\b", re.I
    )
    own = {state.note(name).path for name in names if name in state.vault.notes}
    numbers = [n for r in state.vault.files.reviews.records for n in named.findall(r.pair)]
    for path in state.folder.paths:
        if path.lower().endswith(_MAY_NAME_IDS) and not path.startswith(ORIGINALS):
            text = _text(state, path)
            numbers += named.findall(text)
            numbers += re.findall(r"\^s([0-9]{1,9})\b", text, re.I) if path in own else ()
    return max(map(int, numbers), default=0)


def _text(state: State, path: str) -> str:
    try:
        return state.folder.text(path)
    except (UnreadableError, AnchorpressError):
        return ""
