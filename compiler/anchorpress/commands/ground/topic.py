"""Choose an assertion's topic, and list the assertion in that topic's map."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from anchorpress.commands.editing.frontmatter import with_scalar
from anchorpress.commands.editing.link_lists import with_link
from anchorpress.commands.editing.new_notes import new_topic_map
from anchorpress.commands.editing.topic_maps import with_entries
from anchorpress.commands.editing.working_copy import State, WorkingCopy
from anchorpress.commands.ground.request import one_line_of
from anchorpress.formats.vault.layout import FOLDERS
from anchorpress.formats.vault.link.nodes import topics_of
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.parsing.markdown.escaping import escaped
from anchorpress.support.errors import AnchorpressError

GENERAL = "General"
_IN_NO_NAME = re.compile(r'[\\/:*?"<>|#^\[\]{}]|^\.|\.$')
_LONGEST = 200  # bytes

Origin = Literal["given", "assertion", "distillate", "vault", "default"]


class Topic(NamedTuple):
    name: str
    origin: Origin


def choose_topic(
    state: State,
    typed: str | None,
    assertions: Sequence[str],
    distillate: str | None,
    closed: set[str],
) -> Topic:
    """`closed` are the maps that some readers of the new notes may not see."""
    if typed is not None:
        name = one_line_of(typed, "--topic").removeprefix("[[").removesuffix("]]")
        return Topic(_as_in_vault(state, name), "given")
    for name, origin in _candidates(state, assertions, distillate):
        if state.vault.resolver.topic_map(name) not in closed:
            return Topic(_as_in_vault(state, name), origin)
    return Topic(_as_in_vault(state, GENERAL), "default")


def enter_in_map(work: WorkingCopy, assertion: str, topic: Topic, today: str) -> None:
    state = work.read()
    resolver, linked = state.vault.resolver, state.vault.notes[assertion]
    name = resolver.topic_map(topic.name)
    listing = [each.note.id for each in maps_listing(state, assertion)]
    if listing and topic.origin != "given":
        return
    own = [resolver.topic_map(each) or each for each, _ in topics_of(linked.note)]
    if (name or topic.name) not in own:
        work.edit(linked.note.path, with_link, "topics", topic.name)
    if name not in listing:
        path = state.note(name).path if name else _path(topic.name)
        if not name:
            work.put(path, new_topic_map(topic.name, escaped(topic.name), today))
        work.edit(path, with_entries, [assertion])
        if linked.note.privacy.audiences is None:  # else the public would see that it changed
            work.edit(path, with_scalar, "updated", today)


def maps_listing(state: State, assertion: str) -> list[LinkedNote]:
    return [each for each in _maps(state) if any(a.note == assertion for a in each.anchors)]


def _candidates(
    state: State, assertions: Sequence[str], distillate: str | None
) -> Iterator[tuple[str, Origin]]:
    for assertion in assertions:
        yield from ((name, "assertion") for name, _ in topics_of(state.note(assertion)))
        yield from ((_name(each), "assertion") for each in maps_listing(state, assertion))
    if distillate:
        yield from ((name, "distillate") for name, _ in topics_of(state.note(distillate)))
    if len(maps := _maps(state)) == 1:
        yield _name(maps[0]), "vault"


def _as_in_vault(state: State, typed: str) -> str:
    name = typed.removeprefix(f"{FOLDERS['assertion']}/").removesuffix(".md").strip()
    if (known := state.vault.resolver.topic_map(name)) and "/" not in name:
        return _name(state.vault.notes[known])
    name = name.removeprefix("MOC-")
    if not name or _IN_NO_NAME.search(name) or has_comment(name) or len(name.encode()) > _LONGEST:
        raise AnchorpressError(
            f"“{typed}” cannot name a topic, since its map's file and each link to it bear that"
            ' name. Use a few words, without \\ / : * ? " < > | # ^ %% or brackets.'
        )
    return name


def _maps(state: State) -> list[LinkedNote]:
    return [linked for linked in state.vault.notes.values() if linked.note.type == "moc"]


def _name(topic_map: LinkedNote) -> str:
    return topic_map.note.text_of("topic") or topic_map.note.slug.removeprefix("MOC-")


def _path(topic: str) -> str:
    return f"{FOLDERS['moc']}/MOC-{topic.replace(' ', '-')}.md"
