"""Read, link and check a KSoR record."""

from msgspec.structs import replace

from anchorpress.checks import disclosure
from anchorpress.checks.rule import run_rules
from anchorpress.checks.tracing import rules as tracing
from anchorpress.formats.format import Inputs, Linked
from anchorpress.formats.ksor.check import (
    access,
    authority,
    control_files,
    files,
    keys,
    ledger,
    lock,
    values,
)
from anchorpress.formats.ksor.check.rule_context import RuleContext
from anchorpress.formats.ksor.layout import INSTANCE, LAYOUT
from anchorpress.formats.ksor.link.chapters import link_record, mark_pages_only
from anchorpress.formats.ksor.link.statuses import VOCABULARY, reference_time
from anchorpress.formats.ksor.read.files import concept_of, read_record
from anchorpress.model.graph import Graph
from anchorpress.model.prose import paragraph
from anchorpress.project.chapter_option import chosen_chapter
from anchorpress.project.intro import Intro
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import BuildOptions
from anchorpress.project.takedowns import withdraw

RULES = (
    *(*keys.RULES, *values.RULES, *access.RULES, *authority.RULES),
    *(
        *files.RULES,
        *control_files.RULES,
        *ledger.RULES,
        lock.LOCK_STALE,
        *tracing.RULES,
        *disclosure.RULES,
    ),
)
# These findings may mean that a date was ignored, so the concept may not be in force.
_DATE_RULES = (values.INSTANT_FORM, keys.KSOR_KEY_UNKNOWN, keys.KEY_NEAR_MISS, keys.LEGACY_KEY)
_DATE_CODES = {rule.code for rule in _DATE_RULES}


def load(inputs: Inputs) -> Linked:
    folder, settings, withdrawals, options, memo = inputs
    record = read_record(folder, memo, options.track)
    audience = options.audience if isinstance(options, BuildOptions) else None
    linked = link_record(record, reference_time(record, audience))
    withdraw(linked.nodes, withdrawals)
    readable = {name: concept for name, concept in record.concepts.items() if not concept.problem}
    context = RuleContext(record, list(readable.values()), linked.flawed, memo)
    findings = run_rules(RULES, readable, context)
    doubtful = {finding.path for finding in findings if finding.code in _DATE_CODES}
    graph = Graph(mark_pages_only(linked.nodes, doubtful), VOCABULARY, {})
    if chapter := chosen_chapter(graph, options):
        # The control files govern every concept, so their findings stay.
        findings = [
            finding
            for finding in findings
            if finding.path not in record.roles
            or finding.path == chapter.path
            or concept_of(finding.path or "") == chapter.id
        ]
    # The policy alone says which audiences there are. The settings may change their descriptions.
    registered = record.policy.audiences if record.policy else {}
    audiences = {name: settings.audiences.get(name, words) for name, words in registered.items()}
    project = LoadedProject(
        folder=folder,
        layout=LAYOUT,
        settings=replace(settings, audiences=audiences),
        graph=graph,
        intro=Intro(INSTANCE, record.instance.title, paragraph(record.instance.description)),
        scope=frozenset({chapter.id}) if chapter else None,
    )
    return Linked(project, lambda: findings)
