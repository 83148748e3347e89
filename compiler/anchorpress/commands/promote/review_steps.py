"""Choose the review commands that give some notes a check that they lack."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import cached_property

from anchorpress.commands.promote import ladder
from anchorpress.commands.promote.command_lines import CommandLines, covering_prefixes
from anchorpress.commands.review.selection import Selection
from anchorpress.model.nodes import Node
from anchorpress.model.pairs import Pair
from anchorpress.model.verdicts import CHECK_OF, PASSING, ReviewerKind
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.review_records import read_reviews, review_files
from anchorpress.project.review_state import ReviewState
from anchorpress.project.whole_notes import WholeNotes

_ANSWER = {
    "machine": 'Add the model\'s answer to each line as "response". Then:',
    "person": f'Add the person\'s "verdict" to each line, as in "{PASSING}". Then, in their name:',
}
_OTHERWISE = {
    "machine": "Or have `anchorpress review run --command` ask the model, and do all this at once.",
    "person": "Or have them use a chapter's Review tab, and give its export to `review judge`.",
}
_FORESEEN = "The person's review that is asked for below gives that pass, if they agree."
_MOST_COMMANDS = 10  # for one scope
_TOO_WIDE = "This may select other notes too. For exact commands, narrow `promote` with --path."


def _scope(note: Node) -> str:
    return "chapter" if note.kind == "chapter" else "all"


class ReviewSteps:
    def __init__(self, project: LoadedProject, lines: CommandLines, prefix: str) -> None:
        self._project, self._graph = project, project.graph
        self._lines, self._prefix = lines, prefix
        self._asked: set[str] = set()  # the notes for which commands have been given

    @cached_property
    def state(self) -> ReviewState:
        folder = self._project.folder
        records = read_reviews(folder, review_files(folder)).records
        return ReviewState(self._graph.nodes, records)

    @cached_property
    def _wholes(self) -> WholeNotes:
        return WholeNotes(self.state, self._graph.nodes)

    def to_supply(self, kind: ReviewerKind, notes: Sequence[Node]) -> Iterator[str]:
        batches = {note.id: self._batch_to_book(note, kind) for note in notes}
        if stored := sorted(set(filter(None, batches.values()))):
            yield "Stored verdicts bear this out, but the date was never written. To write it:"
        for batch in stored:
            flags = "--verdicts", self._lines.in_vault(batch), *self._lines.consent, "--apply"
            yield self._lines("review judge", *flags, path=self._prefix)
        asked = [note for note in notes if self.state.pairs(note.id) and not batches[note.id]]
        selections: list[Selection] = []
        for scope in ("all", "chapter"):
            own = [note for note in asked if _scope(note) == scope]
            exact = list(self._selections(kind, own, scope))
            if len(exact) > _MOST_COMMANDS:
                exact = [
                    Selection(
                        scope, self._prefix, all(self._pending_suffices(n, kind) for n in own)
                    )
                ]
                yield _TOO_WIDE
            selections += exact
        self._asked.update(note.id for note in asked)
        if selections:
            yield from (*self._round(kind, selections), _OTHERWISE[kind])
        for note in notes:
            if not self.state.pairs(note.id):
                yield f"{note.path} has no pair. Write `checked.{CHECK_OF[kind]}` yourself."

    def to_answer_objections(self, notes: Sequence[Node]) -> Iterator[str]:
        """The commands give the objector's name. An unnamed model cannot take anything back."""
        state = self.state
        objected: dict[tuple[ReviewerKind, str], dict[Selection, None]] = defaultdict(dict)
        for note in notes:
            selection = Selection(_scope(note), note.path or "")
            for pair in self.state.pairs(note.id):
                for _, verdict, _ in (*state.standing(pair), *state.unplaced_objections(pair)):
                    if verdict.adverse and verdict.reviewer_kind in CHECK_OF:
                        kind = verdict.reviewer_kind if verdict.reviewer else "person"
                        objected[kind, verdict.reviewer or ""][selection] = None
        for (kind, name), selections in objected.items():
            yield f"To have {name} judge again:" if name else "To have a person overrule the model:"
            yield from self._round(kind, list(selections), name)

    def to_judge_doubts(self, notes: Sequence[Node], unsigned: Set[str]) -> Iterator[str]:
        """`unsigned` are the notes for which a person's review is asked for anyway."""
        own = {note.id for note in notes}
        awaited = {n.id for n in notes if n.id in unsigned and not self._batch_to_book(n, "person")}
        if awaited:
            yield _FORESEEN
        prefixes = covering_prefixes(self._paths(own - awaited), self._paths(awaited), self._prefix)
        if len(prefixes) > _MOST_COMMANDS:
            prefixes = [self._prefix]
        if prefixes:
            yield f"To have a person judge {'the remaining' if awaited else 'these'} pairs:"
            yield from self._round("person", [Selection(None, p, doubtful=True) for p in prefixes])

    def _round(
        self, kind: ReviewerKind, selections: Sequence[Selection], name: str = ""
    ) -> Iterator[str]:
        files = [self._lines.new_file(CHECK_OF[kind]) for _ in selections]
        for selection, file in zip(selections, files, strict=True):
            scope = ["--scope", "chapter"] * (selection.scope == "chapter")
            flags = *scope, *["--pending"] * selection.pending, *["--doubtful"] * selection.doubtful
            yield self._lines("review emit", *flags, "--out", file, path=selection.path)
        yield _ANSWER[kind]
        who = ["--person"] * (kind == "person")
        who += ["--reviewer", name or "NAME"] * bool(name or who)
        for file in files:
            yield self._lines(
                "review judge", "--verdicts", file, *who, *self._lines.consent, "--apply"
            )

    def _batch_to_book(self, note: Node, kind: ReviewerKind) -> str | None:
        """The stored batch that completes the check, if the date that it gives would count."""
        state = self.state
        if (
            not state.is_passed(note.id, kind)
            or self._wholes.coverage(note.id, kind) != "borne-out"
        ):
            return None
        passes = (record for pair in state.pairs(note.id) for record in state.passes(pair, kind))
        last = max(passes, key=lambda record: record.order)
        date = last.date or ""
        written = note.check_date(CHECK_OF[kind]) or ""
        return last.batch if written < date >= ladder.last_edit(note, self._graph)[0] else None

    def _selections(self, kind: ReviewerKind, notes: list[Node], scope: str) -> Iterator[Selection]:
        """As few as will do, which ask nobody about a note that has the check already."""
        if not notes:
            return
        selectable = Selection(scope, self._prefix).pairs(self._graph)
        others = {pair.note for pair in selectable} - {note.id for note in notes}
        done = {name for name in others if self._needs_no_verdict(self._graph[name], kind)}
        begun = (
            n for n in notes if any(self.state.passes(p, kind) for p in self.state.pairs(n.id))
        )
        partly = {note.id for note in begun if self._pending_suffices(note, kind)}
        whole = {note.id for note in notes} - partly
        for prefix in covering_prefixes(
            self._paths(whole), self._paths(done | partly), self._prefix
        ):
            yield Selection(scope, prefix)
        pending = {pair.note for pair in selectable if self._is_pending(pair)}
        for prefix in covering_prefixes(
            self._paths(partly), self._paths((done | whole) & pending), self._prefix
        ):
            yield Selection(scope, prefix, pending=True)

    def _needs_no_verdict(self, note: Node, kind: ReviewerKind) -> bool:
        judged = note.check_date(CHECK_OF[kind]) or self.state.is_passed(note.id, kind)
        return bool(judged) or note.queried

    def _pending_suffices(self, note: Node, kind: ReviewerKind) -> bool:
        """`--pending` skips what anyone has judged, or will have after the commands given so far.

        A chapter's sign-off binds all of it, so that is always asked for whole.
        """
        pairs = self.state.pairs(note.id)
        unpassed = [pair for pair in pairs if not self.state.passes(pair, kind)]
        if note.kind == "chapter" or note.id in self._asked:
            return False
        return bool(unpassed) and all(map(self._is_pending, unpassed))

    def _is_pending(self, pair: Pair) -> bool:
        return Selection(pending=True).includes(pair, self._graph)

    def _paths(self, notes: set[str]) -> set[str]:
        return {self._graph[name].path or name for name in notes}
