"""A record's stages, in order."""

from msgspec.structs import replace

from anchorpress.formats.ksor.check.concept_rules import DATE_CODES
from anchorpress.formats.ksor.check.run import check_record
from anchorpress.formats.ksor.link.chapters import link_record, mark_pages_only
from anchorpress.formats.ksor.link.lifecycle import VOCABULARY, judging_time
from anchorpress.formats.ksor.read.files import concept_of, read_record
from anchorpress.formats.ksor.read.instance import INSTANCE
from anchorpress.model.graph import Graph
from anchorpress.model.prose import paragraph
from anchorpress.project.chapter_option import chosen_chapter
from anchorpress.project.folder import Folder
from anchorpress.project.intro import Intro
from anchorpress.project.ledger import read_ledger
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import BuildOptions, Options
from anchorpress.project.settings import Settings
from anchorpress.project.takedowns import withdraw
from anchorpress.support.caching import Memo


def load_project(folder: Folder, settings: Settings, options: Options, memo: Memo) -> LoadedProject:
    record = read_record(folder, memo, options.track)
    audience = options.audience if isinstance(options, BuildOptions) else None
    linked = link_record(record, judging_time(record, audience))
    withdraw(linked.nodes, read_ledger(folder))
    findings = list(check_record(record, linked.flawed, memo))
    doubtful = {finding.path for finding in findings if finding.code in DATE_CODES}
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
    # The policy alone says which audiences there are. The settings may word them otherwise.
    registered = record.policy.audiences if record.policy else {}
    audiences = {name: settings.audiences.get(name, words) for name, words in registered.items()}
    return LoadedProject(
        folder=folder,
        settings=replace(settings, audiences=audiences),
        graph=graph,
        findings=findings,
        intro=Intro(INSTANCE, record.instance.title, paragraph(record.instance.description)),
        scope=frozenset({chapter.id}) if chapter else None,
    )
