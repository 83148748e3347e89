"""Check the bundle's figures and quoted phrases against its texts, its chains and its queries."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

from anchorpress.bundle.queries import queries_of, verdicts_of
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import BUNDLE_PATH, Node
from anchorpress.bundle.site_files import SiteFiles
from anchorpress.bundle.traces import figures_of, predates_traces, quotes_of, stack_key
from anchorpress.commands.verify.result import Problem, Verification, some
from anchorpress.commands.verify.trace_evidence import Beneath, Places, words_at
from anchorpress.commands.verify.trace_readings import Readings
from anchorpress.commands.verify.trace_values import match_figure, match_quote
from anchorpress.commands.verify.untraced import Untraced
from anchorpress.model.nodes import MARKER_KINDS
from anchorpress.model.traces import FIGURE, QUOTE, Outcome, Trace
from anchorpress.model.verdicts import PASSING
from anchorpress.support.version import GENERATOR

_COMPARED = frozenset(get_args(Outcome)) - {"not-compared"}
_CLAIMING = frozenset({*MARKER_KINDS, "assertion", "statement"})

# What closed a query, or else the words that it is about. A closed one does not name them.
_Raised = tuple[str | None, str | None]


def check_traces(bundle: Bundle, files: SiteFiles, result: Verification) -> None:
    checker = _TraceChecker(bundle, files)
    for node in bundle.nodes.values():
        faults = dict.fromkeys(checker.faults(node))
        result.problems += (Problem("texts", BUNDLE_PATH, f"{node.id} {f}.") for f in faults)
    if predates_traces(bundle):
        result.remarks.append("Its release compared no figure or quotation with the evidence.")
    if checker.on_trust:
        result.remarks.append(
            "These could not be matched again from plain text alone, as where a table gives the "
            f"scale, and are taken on trust: {some(list(checker.on_trust))}."
        )
    if checker.untraced:
        result.remarks.append(
            "These numbers have no outcome, which is right only for a name, a label or the count "
            "of a list: "
            f"{some(list(checker.untraced))}."
        )
    if checker.unquoted:
        result.remarks.append(
            "These quoted phrases have no outcome, which is right only for a title or a term: "
            f"{some(list(checker.unquoted))}."
        )


class _TraceChecker:
    def __init__(self, bundle: Bundle, files: SiteFiles) -> None:
        self._bundle, self._places, self._readings = bundle, Places(files), Readings(bundle)
        self._untraced = Untraced(self._readings, files)
        self._own_release = bundle.build.generator == GENERATOR  # another may read otherwise
        self._beneath = lru_cache(100)(self._find_beneath)
        self._stacks = lru_cache(10)(self._find_stacks)
        self.on_trust: dict[str, None] = {}
        self.untraced: dict[str, None] = {}
        self.unquoted: dict[str, None] = {}

    def faults(self, node: Node) -> Iterator[str]:
        figures, quotes = figures_of(node), quotes_of(node)
        if (figures or quotes) and (fault := _field_fault(node)):
            yield fault
            return
        for code, traces in ((FIGURE, figures), (QUOTE, quotes)):
            raised = _raised(node, code)
            for trace in traces:
                holders = self._holders(node, trace)
                fault = self._place_fault(node, trace) or self._outcome_fault(trace, holders, code)
                if fault := fault or self._query_fault(node, trace, holders, raised):
                    yield f"has “{trace.text}” {fault}"
            if not raised <= {_query_for(t) for t in traces if t.outcome == "missing"}:
                yield f"has the query {code}, and nothing in its words is missing to that effect"
        if self._own_release and node.kind in _CLAIMING and not node.takedown:
            numbers = self._untraced.numbers(node)
            self.untraced |= dict.fromkeys(f"{number} in {node.id}" for number in numbers)
            phrases = self._untraced.phrases(node)
            self.unquoted |= dict.fromkeys(f"“{phrase}” in {node.id}" for phrase in phrases)

    def _place_fault(self, node: Node, trace: Trace) -> str | None:
        """The bundle has a table's cells only as part of the chapter's text."""
        if node.kind == "chapter" or trace.cell:
            chapter = node if node.kind == "chapter" else self._bundle.part_of(node.id)
            placed = chapter is not None and trace.text in (chapter.text or "")
        else:
            words = words_at(
                (node.title if trace.in_title else node.text) or "", trace.span or (0, 0)
            )
            # What begins before a marker's words is given whole.
            begins_earlier = node.kind in MARKER_KINDS and (trace.span or (1,))[0] == 0
            placed = bool(words) and (
                trace.text.endswith(words.strip()) if begins_earlier else trace.text == words
            )
        return None if placed and trace.text else "at a place where its text does not"

    def _outcome_fault(self, trace: Trace, holders: tuple[str, ...], code: str) -> str | None:
        is_held = trace.outcome in ("found", "rounded")
        if is_held != bool(trace.occurrences):
            return f"as {trace.outcome}, {'without' if is_held else 'yet with'} evidence"
        beneath = self._beneath(holders)
        if trace.outcome == "withheld" and not beneath.may_be_withheld:
            return "as withheld, though all its evidence is shown"
        if trace.outcome == "not-compared" and not beneath.ends_without_text:
            return "as not compared, though all its evidence has a text"
        texts = [self._places.around(found, beneath) for found in trace.occurrences]
        if None in texts:
            return f"as {trace.outcome} in words that do not stand there, or not beneath it"
        if not is_held:
            return None
        node, held = self._bundle.nodes[holders[0]], [text or "" for text in texts]
        if code == FIGURE:
            match = match_figure(self._readings, node, trace, held)
        else:
            match = match_quote(trace, held)
        if match is None and self._own_release:
            return f"as {trace.outcome} in “{trace.occurrences[0].text}”, which does not agree"
        if match != "exact":
            self.on_trust[f"{trace.text} in {node.id}"] = None
        return None

    def _query_fault(
        self, node: Node, trace: Trace, holders: tuple[str, ...], raised: set[_Raised]
    ) -> str | None:
        if trace.outcome != "missing":
            return "as explained, though it is not missing" if trace.explained else None
        if trace.explained == "review":
            edges = (e for name in holders for e in self._bundle.edges_from(name, "rests-on"))
            verdicts = (v for edge in edges for v in verdicts_of(edge) if v.counts)
            passed = any((v.reviewer_kind, v.verdict) == ("person", PASSING) for v in verdicts)
            return None if passed else "as explained by a review, without a person's pass"
        if node.kind in ("chapter", "posit") or _query_for(trace) in raised:
            return None
        return "as explained, without a waiver" if trace.explained else "as missing, with no query"

    def _holders(self, node: Node, trace: Trace) -> tuple[str, ...]:
        """The node, with the markers that share this trace and so their evidence."""
        chapter = self._bundle.part_of(node.id) if node.kind in MARKER_KINDS else None
        return self._stacks(chapter.id)[stack_key(node, trace)] if chapter else (node.id,)

    def _find_stacks(self, chapter: str) -> dict[object, tuple[str, ...]]:
        stacks: dict[object, list[str]] = defaultdict(list)
        for marker in self._bundle.parts(chapter):
            for trace in {*figures_of(marker), *quotes_of(marker)}:
                stacks[stack_key(marker, trace)].append(marker.id)
        return {key: tuple(markers) for key, markers in stacks.items()}

    def _find_beneath(self, holders: tuple[str, ...]) -> Beneath:
        bundle = self._bundle
        nodes = [bundle.nodes[name] for name in holders]
        if nodes[0].kind == "chapter":
            nodes = [marker for marker in bundle.parts(holders[0]) if marker.kind == "citation"]
        return Beneath(bundle, nodes)


def _field_fault(node: Node) -> str | None:
    cited = (*node.figures, *node.quotes)
    uncompared = (*node.uncompared_figures, *node.uncompared_quotes)
    if node.withheld:
        return "is withheld, yet has figures or quotations"
    if ((cited or uncompared) and node.kind not in _CLAIMING) or (
        node.uncited_figures and node.kind != "chapter"
    ):
        return f"has figures or quotations in a field that a {node.kind} does not have"
    if (
        any(record.outcome not in _COMPARED for record in cited)
        or any(record.outcome != "not-compared" for record in uncompared)
        or any(record.outcome not in get_args(Outcome) for record in node.uncited_figures)
        or any(record.outcome == "rounded" for record in node.quotes)
    ):
        return "has a figure or a quotation with an outcome that its field does not allow"
    for record in (*cited, *uncompared, *node.uncited_figures):
        if record.holders != tuple(dict.fromkeys(each.node for each in record.occurrences)):
            return f"has “{record.text}” in other nodes than its occurrences name"
    return None


def _raised(node: Node, code: str) -> set[_Raised]:
    own = (query for query in queries_of(node) if query.code == code and query.node == node.id)
    return {(None, query.detail) if query.open else ("waiver", None) for query in own}


def _query_for(missing: Trace) -> _Raised:
    return missing.explained, None if missing.explained else missing.text
