"""The Grounded Vault format: its stages, in order."""

from anchorpress.formats.format import Format
from anchorpress.formats.vault.check.registry import RULES
from anchorpress.formats.vault.check.rule_context import RuleContext, chapter_scope
from anchorpress.formats.vault.check.run import run_rules
from anchorpress.formats.vault.link.graph import assemble
from anchorpress.formats.vault.link.run_computations import run_computations
from anchorpress.formats.vault.link.vault import link_vault
from anchorpress.formats.vault.read.files import read_vault
from anchorpress.formats.vault.read.notes import CONTENT_FOLDERS
from anchorpress.project.folder import Folder
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import BuildOptions, CheckOptions, Options
from anchorpress.project.review_records import CHECKS
from anchorpress.project.settings import Settings
from anchorpress.support.caching import Memo

_CHAIN = ("10_markdown/", "20_distillates/", "30_assertions/", "40_output/")


def _examine(folder: Folder, settings: Settings, options: Options, memo: Memo) -> LoadedProject:
    asked = options if isinstance(options, CheckOptions) else CheckOptions()
    vault = link_vault(read_vault(folder, memo, options.track), memo)
    whole = asked.chapter is None
    scope = list(vault.notes.values()) if whole else chapter_scope(vault, asked.chapter or "")
    computed = run_computations(vault, scope, options, memo)
    graph, changed = assemble(vault, computed.outcomes)
    context = RuleContext(
        vault=vault,
        settings=settings,
        scope=scope,
        chapter=asked.chapter,
        building=isinstance(options, BuildOptions),
        min_coverage=settings.min_coverage if asked.min_coverage is None else asked.min_coverage,
        failures=computed.failures,
        unconsented=computed.skipped if options.computations is None else (),
        changed=changed,
    )
    return LoadedProject(
        folder=folder,
        settings=settings,
        graph=graph,
        findings=run_rules(RULES, context, memo),
        intro=vault.intro,
        private_files=vault.files.private_files,
        scripts_skipped=bool(computed.skipped),
        scope=None if whole else frozenset(linked.note.id for linked in scope),
    )


GROUNDED = Format(
    name="vault",
    title="Grounded Vault",
    rules=RULES,
    folders=(*(name.rstrip("/") for name in CONTENT_FOLDERS), "references", "tools", CHECKS),
    recognises=lambda folder: any(path.startswith(_CHAIN) for path in folder.paths),
    load_project=_examine,
)
