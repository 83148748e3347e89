"""Read, link and check a Grounded Vault."""

from msgspec.structs import replace

from anchorpress.checks.rule import run_rules
from anchorpress.formats.format import Inputs, Linked
from anchorpress.formats.vault.check.causes.trace import with_causes
from anchorpress.formats.vault.check.originals import calls_for_finding
from anchorpress.formats.vault.check.registry import RULES
from anchorpress.formats.vault.check.rule_context import RuleContext, chapter_scope
from anchorpress.formats.vault.check.settled import Settled
from anchorpress.formats.vault.layout import CONTENT_FOLDERS, LAYOUT, NEVER_PUBLISHED
from anchorpress.formats.vault.link.copies import compare_anchored, originals_of
from anchorpress.formats.vault.link.graph import build_graph, unchecked_graph
from anchorpress.formats.vault.link.quote_checks import without_outdated_checks
from anchorpress.formats.vault.link.run_computations import run_computations
from anchorpress.formats.vault.link.vault import link_vault
from anchorpress.formats.vault.read.files import read_vault
from anchorpress.model.findings import Finding
from anchorpress.project.comparisons.located import with_comparisons
from anchorpress.project.folder import Folder
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import BuildOptions, CheckOptions
from anchorpress.project.settings import vault_id
from anchorpress.support.errors import AnchorpressError

_NOT_NOTES = ("README", "HOME.md", "CLAUDE.md", *NEVER_PUBLISHED)


def load(inputs: Inputs) -> Linked:
    folder, settings, ledger, options, memo = inputs
    asked = options if isinstance(options, CheckOptions) else CheckOptions()
    if building := isinstance(options, BuildOptions):
        refuse_wrong_folder(folder)
    files = read_vault(folder, memo, options.track, manifest=not options.notes_only)
    vault = link_vault(files, memo, settings.title)
    resolved = vault.files.library.resolved
    ledger = {resolved(name): entry for name, entry in ledger.items()}
    levels = {resolved(vault_id(name)): level for name, level in settings.disclose.items()}
    settings = replace(settings, disclose=levels)
    if options.notes_only:
        graph, intro = unchecked_graph(vault, ledger), vault.intro
        bare = LoadedProject(
            folder=folder, layout=LAYOUT, settings=settings, graph=graph, intro=intro
        )
        return Linked(bare, list)
    whole = asked.chapter is None
    scope = list(vault.notes.values()) if whole else chapter_scope(vault, asked.chapter or "")
    computed = run_computations(vault, scope, options, memo)
    graph, bound, overtaken = build_graph(vault, computed.outcomes, ledger, memo)
    compared = compare_anchored(vault, graph, scope, options, memo)
    graph = without_outdated_checks(graph, compared, vault.files.records.read)
    located = {name: found for each in compared for name, found in each.located.items()}
    settled = memo.table("settled")(None, settings, Settled)
    context = RuleContext(
        vault=vault,
        settings=settings,
        scope=scope,
        unsettled=settled.others(vault.notes) if whole else scope,
        withdrawn=ledger.keys(),
        chapter=asked.chapter,
        building=building,
        min_coverage=settings.min_coverage if asked.min_coverage is None else asked.min_coverage,
        overtaken=overtaken,
        failures=computed.failures,
        unconsented=computed.skipped if options.computations is None else (),
        changes=bound.changes,
        objections=bound.objections,
        compared=list(filter(calls_for_finding, compared)),
        at_hand={each.copies.note for each in compared if each.at_hand},
    )
    notes = vault.notes if whole else {linked.note.id: linked for linked in scope}

    def check() -> list[Finding]:
        version = context.version(memo) if memo.lasts else object()
        findings = run_rules(RULES, notes, context, memo, version)
        if whole:
            settled.record(notes, findings)
        return with_causes(findings, context)

    project = LoadedProject(
        folder=folder,
        layout=LAYOUT,
        settings=settings,
        graph=with_comparisons(graph, compared),
        located=located,
        originals=originals_of(vault, scope, memo) if settings.facsimiles == "files" else {},
        intro=vault.intro,
        private_files=vault.files.private_files,
        commented_sources={
            n.note.id
            for n in scope
            for issue in n.note.text_issues
            if issue.kind == "source-comment"
        },
        scripts_skipped=bool(computed.skipped),
        scope=None if whole else frozenset(notes),
    )
    return Linked(project, check)


def refuse_wrong_folder(folder: Folder) -> None:
    """Reject a mistyped path, which would give an empty site. A new, empty vault is allowed."""
    if any((folder.root / name).is_dir() for name in CONTENT_FOLDERS):
        return
    for path in folder.paths:
        if path.endswith(".md") and not path.startswith(_NOT_NOTES):
            raise AnchorpressError(
                f"{folder.root} is not a vault: it has files such as {path}, but none in the note"
                " folders of any format. Name the vault's root folder."
            )
