"""List the input formats, detect which one a folder has, and load the folder."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from anchorpress.checks.queries import with_queries
from anchorpress.checks.rule import AnyRule
from anchorpress.checks.tracing.project import Batch, tracing_tasks
from anchorpress.checks.yaml_doubts import LOST_TEXT, lost_text
from anchorpress.formats.ard import ARD
from anchorpress.formats.dossier import DOSSIER
from anchorpress.formats.format import Format, Inputs, Linked
from anchorpress.formats.ksor import KSOR
from anchorpress.formats.vault import VAULT
from anchorpress.model.findings import Finding
from anchorpress.project.built_sites import is_site_folder
from anchorpress.project.citation_style import read_citation_style
from anchorpress.project.control_files import ControlFile
from anchorpress.project.folder import Folder
from anchorpress.project.ledger import ledger_file, read_ledger
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.older_layout import refuse_older_layout
from anchorpress.project.options import Options
from anchorpress.project.settings import read_settings, settings_file
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.parallel import run_in_parallel
from anchorpress.support.progress import untracked

FORMATS = {known.name: known for known in (VAULT, ARD, DOSSIER, KSOR)}
DEFAULT = VAULT
_MANY_NODES = 5_000
_LAYOUTS = [known.layout for known in FORMATS.values()]
HIDDEN_CONTENT = {name for layout in _LAYOUTS for name in layout.content if name.startswith(".")}


def list_folder(root: Path) -> Folder:
    return Folder(root, HIDDEN_CONTENT)


def list_vault(root: Path, only: str) -> Folder:
    """`only` completes "Only a Grounded Vault", for a folder in another format."""
    folder = list_folder(root)
    if is_site_folder(root):
        raise AnchorpressError(f"{root} is a built site, not a vault.")
    if not VAULT.recognises(folder) and (known := choose_format(folder, None)) is not VAULT:
        raise AnchorpressError(
            f"{root} has the format “{known.title}”. Only a {VAULT.title} {only}."
        )
    choose_format(folder, VAULT.name)
    return folder


def load_project(root: Path, options: Options, memo: Memo | None = None) -> LoadedProject:
    folder = Folder(root, HIDDEN_CONTENT, options.unsaved)
    settings = read_settings(config := settings_file(folder, options.config))
    chosen = choose_format(folder, options.format)
    for site in set(folder.sites).intersection(chosen.layout.content):
        raise AnchorpressError(
            f"{site}/ holds a built site, so nothing in it is read. Move the site's files out."
        )
    ledger = read_ledger(takedowns := ledger_file(folder, _LAYOUTS))
    memo = memo or Memo(lasts=False)
    inputs = Inputs(folder, settings, ledger, options, memo)
    if options.notes_only:
        return chosen.stages.load(inputs).project
    style = read_citation_style(folder, config, settings.citation_style)
    project = _checked(chosen.stages.load(inputs), memo)
    lost = (*_lost_text(config, folder), *_lost_text(takedowns, folder))
    project = replace(project, citation_style=style, findings=[*project.findings, *lost])
    return replace(project, scripts_skipped=True) if options.computations is False else project


def _checked(linked: Linked, memo: Memo) -> LoadedProject:
    """With the findings and the queries of the format's rules, and of the tracing."""
    project, check = linked
    project.graph.reuse_index(memo, "linked index")
    # A second process traces while this one runs the rules: a fifth of `check` at 10,000 notes.
    *batches, own = run_in_parallel(
        [*tracing_tasks(project, memo), lambda: Batch(check(), [])],
        untracked,
        "Checking",
        worthwhile=not memo.lasts and len(project.graph.nodes) > _MANY_NODES,
    )
    traced = [finding for batch in batches for finding in batch.findings]
    untraced = with_queries(project.graph, own.findings, project.settings.allow)
    return replace(
        project,
        graph=with_queries(untraced, traced, project.settings.allow),
        untraced=untraced,
        traced_notes=frozenset(note for batch in batches for note in batch.notes),
        findings=[*own.findings, *traced],
    )


def _lost_text(file: ControlFile | None, folder: Folder) -> list[Finding]:
    if file is None:
        return []
    inside = file.path.resolve().is_relative_to(folder.root)
    path = file.path.resolve().relative_to(folder.root) if inside else file.path.resolve()
    return list(map(LOST_TEXT.finding, lost_text(path.as_posix(), file.doubts)))


def choose_format(folder: Folder, name: str | None) -> Format:
    """The format that was named, or else the one whose layout the folder has."""
    chosen = _named_or_fitting(folder, name)
    refuse_older_layout(folder, chosen.layout)
    return chosen


def _named_or_fitting(folder: Folder, name: str | None) -> Format:
    if name is not None:
        if name not in FORMATS:
            raise AnchorpressError(f"{name} is not a format. Use one of: {', '.join(FORMATS)}.")
        return FORMATS[name]
    fitting = [known for known in FORMATS.values() if known.recognises(folder)]
    if len(fitting) > 1:
        choices = " or ".join(f"--from {known.name}" for known in fitting)
        raise AnchorpressError(f"The folder has the layout of several formats. Pass {choices}.")
    return fitting[0] if fitting else DEFAULT


def format_of(project: LoadedProject) -> Format:
    return FORMATS[project.graph.vocabulary.format]


def rules_by_code(formats: Iterable[Format] = FORMATS.values()) -> dict[str, AnyRule]:
    """If several formats share a rule, the first format's version is used."""
    rules: dict[str, AnyRule] = {}
    for known in formats:
        rules |= {rule.code: rule for rule in known.stages.RULES if rule.code not in rules}
    return rules
