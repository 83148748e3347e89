"""Work out which versions of a source replace which, and what each one's distillate is."""

from collections.abc import Iterator
from typing import NamedTuple

from anchorpress.commands.editing.working_copy import State
from anchorpress.formats.vault.link.replaced_sources import replaced_sources
from anchorpress.formats.vault.link.statuses import SUPERSEDED
from anchorpress.model.nodes import Node, Privacy
from anchorpress.project.privacy_keys import strictest_of
from anchorpress.support.errors import AnchorpressError


class _Step(NamedTuple):
    old: str
    new: str


class Versions:
    """A representation names its predecessor in `supersedes`, and a distillate its successor."""

    def __init__(self, state: State) -> None:
        self._graph = graph = state.graph
        self._distillates: dict[str, Node] = {}
        for node in graph.of_kind("distillate"):
            self._distillates.setdefault(node.related("distils")[0], node)
        self._steps = [step for step in dict.fromkeys(_steps(state)) if step.old != step.new]

    def distillate(self, source: str) -> Node | None:
        return self._distillates.get(source)

    def earlier(self, source: str) -> list[str]:
        """The nearest first."""
        return _reached(source, [_Step(new, old) for old, new in self._steps])

    def later(self, source: str) -> list[str]:
        """The nearest first."""
        return _reached(source, self._steps)

    def earlier_distillates(self, source: str) -> list[Node]:
        return [note for name in self.earlier(source) if (note := self.distillate(name))]

    def last_distilled(self, source: str) -> Node | None:
        """The distillate that this source's is to supersede, or has superseded."""
        return next(iter(self.earlier_distillates(source)), None)

    def handed_down(self, source: str) -> list[Node]:
        """The earlier notes whose privacy no distillate has taken over yet, the nearest first."""
        notes = []
        for name in self.earlier(source):
            notes.append(self._graph[name])
            if distillate := self.distillate(name):
                return [*notes, distillate]
        return notes


def is_superseded(distillate: Node) -> bool:
    return distillate.status_info is not None and distillate.status_info.status == SUPERSEDED


def strictest(notes: list[Node]) -> Privacy:
    for note in notes:
        if note.privacy.unreadable or note.fact("unread"):
            raise AnchorpressError(
                f"The frontmatter of {note.path} cannot be read, so it is not known who may see"
                " it. Mend what `anchorpress check` reports in it."
            )
    return strictest_of([note.privacy for note in notes])


def _steps(state: State) -> Iterator[_Step]:
    graph = state.graph
    yield from map(_Step._make, replaced_sources(state.vault))
    for old in graph.relating("superseded-by"):
        for new in old.related("superseded-by"):
            for source in graph[new].related("distils")[:1]:
                yield _Step(old.related("distils")[0], source)


def _reached(start: str, steps: list[_Step]) -> list[str]:
    found = [start]
    for name in found:
        found += (new for old, new in steps if old == name and new not in found)
    return found[1:]
