"""Make the edition: the part of a project that one audience may see."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from anchorpress.checks.rule import AnyRule, Defect
from anchorpress.checks.waivers import apply_waivers
from anchorpress.disclose.allowed_facts import published_value
from anchorpress.disclose.attachments import Attachments
from anchorpress.disclose.branding import describe
from anchorpress.disclose.facsimiles import Facsimiles
from anchorpress.disclose.findings import PublicFindings
from anchorpress.disclose.node_inputs import NodeInputs
from anchorpress.disclose.pictures import pictures_of
from anchorpress.disclose.private_texts import is_source_text
from anchorpress.disclose.published_nodes import PublishedNodes, published_nodes
from anchorpress.disclose.redaction import Redaction
from anchorpress.disclose.redaction_context import RedactionContext, redaction_context
from anchorpress.disclose.reviews import published_verdicts, without_origins
from anchorpress.disclose.selection import Selection, select, under_floor
from anchorpress.disclose.sentences import sentences_by_chapter
from anchorpress.disclose.style_sheets import StyleSheets
from anchorpress.disclose.traces import shown_traces
from anchorpress.disclose.visibility import Policy
from anchorpress.disclose.whole_chapters import shown_whole
from anchorpress.model import traces
from anchorpress.model.edition import Audience, Edition
from anchorpress.model.findings import Finding, Waived
from anchorpress.model.fragments import embedded_prose
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.verdicts import Verdict
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import BuildOptions
from anchorpress.support.caching import Memo
from anchorpress.support.source_date import is_future, source_date


@dataclass(frozen=True)
class AudienceView:
    """The nodes and files that one audience gets to see."""

    policy: Policy
    selection: Selection
    context: RedactionContext
    attachments: Attachments
    shown: PublishedNodes
    graph: Graph  # of those nodes
    verdicts: dict[str, tuple[Verdict, ...]]
    trace_findings: Sequence[Finding] = ()  # in place of the author's


def traced_view(
    project: LoadedProject, audience: str | None, min_status: str | None, memo: Memo
) -> AudienceView:
    """The view with the statuses that its readers get, and without chapters that those rule out."""
    too_low = None
    if min_status is not None:
        graph = project.graph
        if project.traced_notes:  # whether the author has a query must make no difference
            graph = traced_view(project, audience, None, Memo(lasts=False)).graph
        too_low = under_floor(graph, min_status)
    view = audience_view(project, audience, too_low, memo)
    graph, findings = shown_traces(project, view.graph, view.context, memo)
    shown = view.shown._replace(nodes=graph.nodes)
    return replace(view, shown=shown, graph=graph, trace_findings=findings)


def audience_view(
    project: LoadedProject, audience: str | None, too_low: frozenset[str] | None, memo: Memo
) -> AudienceView:
    graph = project.untraced or project.graph
    policy = Policy(project, audience)
    depends_on = graph.index, project.settings, project.default_level, audience, too_low
    selection = memo.table("selection")(
        None,
        (*depends_on, policy.hidden, policy.confidential),
        select,
        graph,
        policy,
        project.settings.chapters,
        too_low,
    )
    context = redaction_context(policy, selection, pictures_of(project, policy, memo))
    attachments = Attachments(project, policy)
    inputs = _node_inputs(graph, policy, selection, context, attachments)
    shown = published_nodes(graph, policy, selection, inputs, memo)
    verdicts = published_verdicts(graph, shown.nodes, context)
    published = Graph(shown.nodes, graph.vocabulary, verdicts)
    return AudienceView(policy, selection, context, attachments, shown, published, verdicts)


def _node_inputs(
    graph: Graph,
    policy: Policy,
    selection: Selection,
    context: RedactionContext,
    attachments: Attachments,
) -> NodeInputs:
    """Gives each source its level, and at level `full` attaches its dataset and scripts."""
    published, distillates = selection.published, defaultdict(list)
    for node in graph.of_kind("distillate"):
        for source in node.related("distils") if node.id in published else ():
            distillates[source].append(node.id)
    sources = [node for node in graph.of_kind("source") if node.id in published]
    levels = {node.id: policy.source_level(node, distillates[node.id]) for node in sources}
    attachments.add_datasets(node for node in sources if levels[node.id] == "full")
    attachments.add_scripts(
        node
        for node in graph.of_kind("computation")
        if node.id in published and policy.level(node.part_of) == "full"
        if not policy.is_private(node)
    )
    return NodeInputs(
        nodes=graph.nodes,
        context=context,
        partial=selection.partial,
        levels=levels,
        parts=graph.index.parts,
        datasets=attachments.datasets,
        scripts=attachments.scripts,
        unreadable=policy.unreadable,
    )


def withheld_indirectly(project: LoadedProject, view: AudienceView) -> Iterator[Defect]:
    """What is left out because of another note, and so may come as a surprise to its author."""
    if project.scope is not None:
        return
    yield from view.attachments.withheld
    for term in view.policy.withheld_terms:
        yield Defect(term.path, 1, "The entry is left out: it is anchored in a withheld text.")
    for name, images in view.shown.images.items():
        for path, line in images.items():
            if why := view.context.pictures.why_withheld(path):
                note = project.graph[project.graph[name].owner]
                yield Defect(note.path, line or 1, f"{path} is left out: it {why}.")
    shown = view.graph
    for name, embeds in view.shown.embeds.items():
        for link in embeds if not is_source_text(shown[name]) else ():
            if not (link.embed and embedded_prose(link, shown)):
                message = f"The embed of {link.target} is a link: the site does not show that text."
                yield Defect(project.graph[shown[name].owner].path, link.line, message)


def disclose(
    project: LoadedProject,
    view: AudienceView,
    facsimiles: Facsimiles,
    findings: Sequence[Finding],
    waived: Sequence[Waived],
    rules: Mapping[str, AnyRule],
    options: BuildOptions,
    memo: Memo,
) -> Edition:
    nodes = facsimiles.added_to(view.shown.nodes)
    shown = view.graph.restated(nodes, {})
    styles = StyleSheets(project, view.context.pictures)
    context = _with_intro_targets(project, view)
    about, embedded = describe(project, context, styles.paths, view.selection.chapters)
    images, files = view.context.pictures.publish(set(embedded).union(*view.shown.images.values()))
    publish = PublicFindings(nodes, view.policy.notes, rules, project.layout)
    # What the author was told of figures gives way to what this edition's own text bears out.
    traced, excused = apply_waivers(view.trace_findings, project.settings.allow, rules)
    findings = [*(finding for finding in findings if finding.code not in traces.CODES), *traced]
    chosen = (b if a.code in traces.CODES else a for a, b in zip(waived, excused, strict=True))
    waivers = (
        Waived(w.code, published_value(w.reason, view.context), publish(w.findings)) for w in chosen
    )
    audience, chapters = options.audience, view.selection.chapters
    return Edition(
        nodes=nodes,
        vocabulary=project.graph.vocabulary,
        verdicts=without_origins(view.verdicts),
        about=about,
        chapters=chapters,
        sentences=sentences_by_chapter(chapters, shown, memo),
        whole_chapters=frozenset(shown_whole(chapters, project.graph, nodes, memo)),
        chapters_left_out=view.selection.left_out,
        min_status=options.min_status,
        audience=Audience(audience, project.settings.audiences[audience]) if audience else None,
        draft=options.draft,
        computations_run=not project.scripts_skipped,
        date=_build_date(shown, memo),
        findings=publish(findings),
        waivers=tuple(waiver for waiver in waivers if waiver.findings),
        images=images,
        files=files | styles.files | view.attachments.files | facsimiles.files,
        originals=facsimiles.originals,
        previews=view.attachments.previews,
    )


def _with_intro_targets(project: LoadedProject, view: AudienceView) -> RedactionContext:
    redaction = Redaction(view.context)
    redaction.prose(project.intro.prose)
    return replace(view.context, targets={n: view.shown.target(n) for n in redaction.asked})


def _build_date(shown: Graph, memo: Memo) -> str | None:
    if given := source_date():
        return given.date().isoformat()
    notes = dict(zip(shown.index.pages, shown.pages(), strict=True))
    dates = set(chain.from_iterable(memo.each("dates", notes, _dates_of).values()))
    return max((date for date in dates if not is_future(date)), default=None)


def _dates_of(note: Node) -> list[str]:
    dates = [fact.value for fact in note.facts if fact.key in ("created", "updated")]
    return dates + [when for _, when in note.status_info.checked] if note.status_info else dates
