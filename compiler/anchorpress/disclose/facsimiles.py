"""Add snips and published originals to an edition's nodes, as the setting `facsimiles` asks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from anchorpress.checks.rule import Defect
from anchorpress.disclose.original_files import OriginalFiles
from anchorpress.disclose.visibility import Policy
from anchorpress.model.addresses import to_url
from anchorpress.model.nodes import Node
from anchorpress.model.originals import SNIPS, Snip
from anchorpress.originals.snips.request import picture_size
from anchorpress.project.comparisons.kept_snips import DAMAGED, NONE_KEPT
from anchorpress.project.comparisons.located import Located
from anchorpress.project.comparisons.records import AGAIN
from anchorpress.project.comparisons.snips import snip_key, snips_of
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.caching import Memo
from anchorpress.support.printing import counted
from anchorpress.support.progress import Tracker


def may_have_snips(project: LoadedProject, shown: Mapping[str, Node]) -> list[tuple[Node, Located]]:
    """The evidence that was found on a page, and of which an edition shows every word."""
    if project.settings.facsimiles == "none":
        return []
    graph = project.graph
    return [
        (graph[name], located)
        for name, located in project.located.items()
        if located.match.outcome == "found" and located.match.pages
        if (node := shown.get(name)) and node.original and not (node.withheld or node.redacted)
        if node.text == graph[name].text
    ]


def with_facsimiles(
    shown: Mapping[str, Node],
    compared: Iterable[str],
    snips: Mapping[str, Sequence[Snip]],
    originals: Mapping[str, str],
) -> dict[str, Node]:
    """`snips` are by node, and `originals` by source."""
    nodes = dict(shown)
    for node in filter(None, map(shown.get, compared)):
        if (own := node.original) and not node.withheld:
            place = originals.get(node.owner)
            url = place and to_url(place) + (f"#page={own.page}" if own.page else "")
            added = replace(own, snips=tuple(snips.get(node.id, ())), url=url)
            nodes[node.id] = replace(node, original=added)
    return nodes


class Facsimiles:
    def __init__(
        self,
        project: LoadedProject,
        policy: Policy,
        shown: Mapping[str, Node],
        memo: Memo,
        track: Tracker,
    ) -> None:
        self._graph, self._located = project.graph, project.located
        self._originals = OriginalFiles(project, policy, shown, memo)
        self._snips: dict[str, list[Snip]] = defaultdict(list)
        self._refused: dict[tuple[str, str], list[Node]] = defaultdict(list)  # by note and reason
        self.originals = self._originals.places
        self.files = dict(self._originals.files)
        self.withheld = self._originals.withheld
        found = may_have_snips(project, shown)
        cuts = snips_of(found, project.folder, memo, track) if found else {}
        for node, located in found:
            cut = cuts[key := snip_key(node, located)]
            if cut.refusal:
                self._refused[node.owner, cut.refusal].append(node)
            for number, picture in enumerate(cut.pictures, 1):
                if size := picture_size(picture):
                    path = f"{SNIPS}/{key[:2]}/{key[2:]}-{number}.png"
                    self.files[path] = picture
                    self._snips[node.id].append(Snip(path, *size))

    def added_to(self, shown: Mapping[str, Node]) -> Mapping[str, Node]:
        if not self.files:
            return shown
        return with_facsimiles(shown, self._located, self._snips, self.originals)

    def missing(self) -> Iterator[Defect]:
        """Each reason once for a note."""
        yield from self._originals.absent
        for (note, reason), nodes in self._refused.items():
            others = f" The same goes for {counted(len(nodes) - 1, 'other')}." * (len(nodes) > 1)
            message = f"This {nodes[0].kind} has no snip, because {reason}.{others}"
            fix = AGAIN if reason in (NONE_KEPT, DAMAGED) else None
            yield Defect(self._graph[note].path, nodes[0].line, message, fix)
