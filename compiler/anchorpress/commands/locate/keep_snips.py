"""Keep the snips that a site could show beside the records, and remove all others.

The vault's repository may be read by more people than any one site, so nothing private is kept.
"""

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.commands.locate.survey import Survey
from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.write import write
from anchorpress.disclose.facsimiles import may_have_snips
from anchorpress.disclose.gate import audience_view
from anchorpress.disclose.visibility import Policy
from anchorpress.model.nodes import Node
from anchorpress.originals.snips.request import Cut
from anchorpress.pipeline import check_vault
from anchorpress.project.comparisons.kept_snips import KeptSnips, kept_files
from anchorpress.project.comparisons.located import Located
from anchorpress.project.comparisons.snips import snip_key, snips_of
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import Options
from anchorpress.project.settings import Settings
from anchorpress.support.caching import Memo


class SnipChanges(NamedTuple):
    written: int = 0
    removed: int = 0
    refused: tuple[tuple[str, str], ...] = ()  # each node's ID, and why it has no snip
    held_by: str | None = None  # the code of an error that leaves privacy in doubt


def keep_snips(survey: Survey, settings: Settings) -> SnipChanges:
    """Call it once the records are written: the vault is checked anew, as a build would see it."""
    folder = survey.vault.files.folder
    kept = KeptSnips(folder, Memo())
    if not kept.paths and settings.facsimiles == "none":
        return SnipChanges()
    checked = check_vault(folder.root, Options(computations=False))
    project, public = checked.project, Policy(checked.project, None)
    errors = (finding.code for finding in checked.findings if finding.severity == "error")
    held_by = next((code for code in errors if checked.rules[code].stops_drafts), None)
    allowed = {(node.owner, snip_key(node, at)): node for node, at in _showable(project, public)}
    cuts = {} if held_by else _cut(survey, allowed)
    files: dict[str, bytes] = {}
    for note, key in allowed:
        cut = cuts[key] if key in cuts and cuts[key].pictures else kept.get(key)
        files |= kept_files(note, key, cut)
    spared = _undecided(survey, project, public)
    stale = [
        path
        for by_note in kept.paths.values()
        for note, paths in by_note.items()
        for path in paths
        if path not in files and note not in spared
    ]
    new = {p: png for p, png in files.items() if p not in folder or folder.content(p) != png}
    changes = Changes(folder)
    changes.update(new, stale)
    write(changes)
    refusals = ((node.id, cuts.get(key, Cut()).refusal) for (_, key), node in allowed.items())
    return SnipChanges(len(new), len(stale), tuple((n, why) for n, why in refusals if why), held_by)


def _showable(project: LoadedProject, public: Policy) -> Iterator[tuple[Node, Located]]:
    for audience in (None, *project.settings.audiences):
        shown = audience_view(project, audience, None, Memo()).shown.nodes
        yield from (
            each for each in may_have_snips(project, shown) if not public.is_private(each[0])
        )


def _cut(survey: Survey, allowed: Mapping[tuple[str, str], Node]) -> dict[str, Cut]:
    """Of the selected notes whose original was read."""
    folder, outside = survey.vault.files.folder, survey.outside
    found = [
        (node, replace(located, path=outside.name) if outside else located)
        for node in allowed.values()
        if (compared := survey.compared.get(node.owner)) and compared.at_hand
        if (located := compared.located.get(node.id)) and located.match.outcome == "found"
    ]
    return snips_of(found, folder, Memo(), outside=outside)


def _undecided(survey: Survey, project: LoadedProject, public: Policy) -> Set[str]:
    """Public notes whose record cannot be read. Their snips may count again once it is mended."""
    touched = {node.owner for node in public.withdrawn}
    notes = (project.graph.nodes.get(note) for note in survey.vault.files.records.damaged)
    return {
        note.id
        for note in notes
        if note and note.id not in touched and not public.is_private(note)
        if not (note.id in survey.compared and survey.compared[note.id].at_hand)
    }
