"""Plan a grounding from the lowest layer up, check the result, and write it."""

from dataclasses import dataclass, field
from pathlib import Path

from anchorpress.commands.editing.new_errors import refuse_new_errors
from anchorpress.commands.editing.statuses import Lowered, lower_above
from anchorpress.commands.editing.working_copy import WorkingCopy
from anchorpress.commands.ground import notes, outcome, replacing
from anchorpress.commands.ground.chapter.footnote import Footnote, find_chapter, set_footnote
from anchorpress.commands.ground.chapter.sentences import reader_words
from anchorpress.commands.ground.claim import find_claim
from anchorpress.commands.ground.passage import find_passage
from anchorpress.commands.ground.request import Request, one_line_of
from anchorpress.commands.ground.topic import Topic, choose_topic, enter_in_map
from anchorpress.commands.succession.distillates import start_distillate
from anchorpress.commands.succession.hand_over import Succession, hand_over, is_pending
from anchorpress.commands.succession.versions import Versions, strictest
from anchorpress.commands.writing.changes import Change, Changes
from anchorpress.commands.writing.write import exclusive, write
from anchorpress.formats.registry import list_vault
from anchorpress.model.findings import Finding
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node, Privacy
from anchorpress.pipeline import Checked, check_vault
from anchorpress.project.options import Options
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.source_date import today


@dataclass
class Grounding:
    passage: str
    statement: str
    assertion: str
    topic: Topic
    privacy: Privacy  # of the source and its distillate
    footnote: Footnote | None = None
    lowered: list[Lowered] = field(default_factory=list)
    succession: Succession | None = None  # if this completed one
    dropped: list[str] = field(default_factory=list)  # from the assertion's grounding
    replaced: list[replacing.Replaced] = field(default_factory=list)


@dataclass(frozen=True)
class Grounded:
    grounding: Grounding
    checked: Checked
    changes: list[Change]
    findings: list[Finding]
    doubts: list[Finding]  # those of them that the author has to answer now
    leftovers: list[Node]


def ground(root: Path, request: Request) -> Grounded:
    with exclusive(root):
        changes, memo = Changes(list_vault(root, "has statements to write")), Memo()
        after = before = check_vault(root, Options(computations=False), memo)
        policies, work = outcome.policies_of(before.project), WorkingCopy(changes, memo)
        grounding = _Planner(work, request, policies).plan()
        work.finish()
        if changes:
            after = check_vault(root, Options(computations=False, unsaved=changes.unsaved), memo)
            refuse_new_errors(before, after, outcome.ADVICE)
            chapter = grounding.footnote.chapter if grounding.footnote else None
            outcome.refuse_exposure(policies, outcome.policies_of(after.project), chapter)
        own = _nodes_of(grounding, graph := after.project.graph)
        changes.rely_on(filter(None, (graph[node.owner].path for node in own)))
        write(changes)
    leftovers = list(outcome.leftovers_beside(graph, own))
    findings = outcome.findings_on(after, own)
    doubts = outcome.doubts_among(findings, before.project.graph, grounding.assertion)
    return Grounded(grounding, after, list(changes), findings, doubts, leftovers)


def _nodes_of(grounding: Grounding, graph: Graph) -> list[Node]:
    """The passage, the statement, the assertion and the markers."""
    nodes = [graph[name] for name in (grounding.passage, grounding.statement, grounding.assertion)]
    if not (footnote := grounding.footnote):
        return nodes
    covered = list(map(reader_words, footnote.covers))
    markers = (node for node in graph.above(grounding.assertion) if node.owner == footnote.chapter)
    return [*nodes, *(node for node in markers if reader_words(node.text or "") in covered)]


class _Planner:
    """It settles what the request means before it edits anything."""

    def __init__(self, work: WorkingCopy, request: Request, policies: outcome.Policies) -> None:
        self._work, self._request, self._today = work, request, today()
        self._state = state = work.read()
        self._passage = passage = find_passage(state, request.passage)
        self._words = one_line_of(request.statement, "--statement")
        typed = None if request.assertion is None else one_line_of(request.assertion, "--assertion")
        self._claim = claim = find_claim(work, state, typed, self._words)
        self._chapter = None if request.chapter is None else find_chapter(state, request.chapter)
        self._present = notes.present_statement(state, passage, self._words)
        repeated = self._present is not None
        self._replaced = replacing.find_replaced(state, request.replaces, repeated=repeated)
        if both := {self._present, claim.id}.intersection(self._replaced):
            raise AnchorpressError(f"{both.pop()} cannot replace itself. Give the new words.")

        versions = Versions(state)
        self._distillate = versions.distillate(passage.owner)
        distillate = self._distillate or versions.last_distilled(passage.owner)
        self._privacy = strictest(
            [state.graph[passage.owner], *([distillate] if distillate else [])]
        )
        released = self._distillate and self._distillate.id in policies[None].released
        if self._privacy.confidential and not (typed or claim.present or released):
            raise AnchorpressError(
                f"{passage.owner} is confidential, and so are its statements. But an assertion is"
                " published, with its title and its file's name. Give --assertion, in words that"
                " may be public."
            )
        readers = claim.present.privacy.audiences if claim.present else self._privacy.audiences
        seeing = (p for name, p in policies.items() if readers is None or name in readers)
        closed = {name for policy in seeing for name in policy.hidden}
        models = [name for name in (claim.id, *self._replaced) if name in state.vault.notes]
        self._topic = choose_topic(
            state, request.topic, models, distillate.id if distillate else None, closed
        )
        # A distillate that names a topic shows it to its own readers.
        self._shares_topic = readers is None or readers == self._privacy.audiences

    def plan(self) -> Grounding:
        work, claim = self._work, self._claim
        statement, lowered = self._statement()
        done = Grounding(self._passage.id, statement, claim.id, self._topic, self._privacy)
        done.lowered += lowered
        if is_pending(self._state, self._passage.owner):
            done.succession = hand_over(work, self._passage.owner, self._today)
            done.lowered += done.succession.lowered
        self._assertion(done)
        enter_in_map(work, claim.id, self._topic, self._today)
        if self._chapter:
            words = one_line_of(self._request.sentence or "", "--sentence")
            done.footnote, lowered = set_footnote(
                work, self._chapter.id, words, claim.id, self._replaced, self._today
            )
            done.lowered += lowered
        done.replaced += replacing.delete_unused(work, self._replaced)
        done.lowered += lower_above(work, [statement.partition("#^")[0], claim.id])
        return done

    def _statement(self) -> tuple[str, list[Lowered]]:
        if self._present:
            return self._present, []
        if self._distillate:
            distillate = self._distillate.id
        else:
            source, topics = self._state.graph[self._passage.owner], [self._topic.name]
            topics = topics if self._shares_topic else []
            distillate = start_distillate(self._work, self._state, source, topics, self._today)
        return notes.add_statement(self._work, distillate, self._passage, self._words, self._today)

    def _assertion(self, done: Grounding) -> None:
        work, claim, statement = self._work, self._claim, done.statement
        if not claim.present:
            privacy = Privacy(audiences=self._privacy.audiences)
            notes.add_assertion(work, claim, statement, self._topic.name, privacy, self._today)
            return
        is_new = statement not in claim.present.rests_on
        outdated = replacing.outdated_by(self._state, claim.id, self._passage) if is_new else []
        done.dropped = replacing.move_groundings(
            work, claim.id, [*outdated, *self._replaced], statement
        )
        if is_new or done.dropped:
            done.lowered += notes.add_grounding(work, claim.id, statement, self._today)
