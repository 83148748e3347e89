"""Write the statement into its distillate, and the grounding into its assertion."""

from anchorpress.commands.editing.link_lists import with_link
from anchorpress.commands.editing.new_notes import new_assertion
from anchorpress.commands.editing.statements import with_statements
from anchorpress.commands.editing.statuses import Lowered, mark_edited
from anchorpress.commands.editing.text import as_plain, decoded
from anchorpress.commands.editing.working_copy import State, WorkingCopy
from anchorpress.commands.ground.claim import Claim
from anchorpress.commands.ground.request import unwritable
from anchorpress.commands.succession.distillates import last_number
from anchorpress.commands.succession.versions import Versions
from anchorpress.formats.vault.read.notes import parse_note
from anchorpress.model.nodes import Node, Privacy, part_id
from anchorpress.parsing.markdown.escaping import escaped
from anchorpress.project.ledger import LEDGER
from anchorpress.support.errors import AnchorpressError


def present_statement(state: State, passage: Node, words: str) -> str | None:
    """Words that were withdrawn from an earlier version of the source stay so."""
    graph, distillates = state.graph, Versions(state).earlier_distillates(passage.owner)
    earlier = (statement for each in distillates for statement in graph.parts(each.id))
    both = (*graph.above(passage.id), *earlier)
    same = [statement for statement in both if (statement.text or "").split() == words.split()]
    for withdrawn in (statement for statement in same if statement.privacy.takedown):
        raise AnchorpressError(f"{LEDGER} withdraws {withdrawn.id}, which has these words.")
    return next((statement.id for statement in same if statement.rests_on == (passage.id,)), None)


def add_statement(
    work: WorkingCopy, distillate: str, passage: Node, words: str, today: str
) -> tuple[str, list[Lowered]]:
    state = work.read()
    path, block = (
        state.note(distillate).path,
        f"s{last_number(state, distillate, passage.owner) + 1}",
    )
    work.edit(path, with_statements, path, [f"{escaped(words)} [[{passage.id}]] ^{block}"])
    lowered = mark_edited(work, distillate, path, today)
    name = part_id(distillate, block)
    read = [(n.id, n.text, n.rests_on) for n in work.read().vault.notes[distillate].nodes]
    if (name, words, (passage.id,)) not in read:
        raise unwritable("--statement")
    return name, lowered


def add_assertion(
    work: WorkingCopy, claim: Claim, statement: str, topic: str, privacy: Privacy, today: str
) -> None:
    content = new_assertion(escaped(claim.title), statement, topic, privacy, today)
    if parse_note(path := f"{claim.id}.md", as_plain(decoded(content))).heading != claim.title:
        raise unwritable("the assertion")
    work.put(path, content)


def add_grounding(work: WorkingCopy, assertion: str, statement: str, today: str) -> list[Lowered]:
    linked = work.read().vault.notes[assertion]
    if statement not in (anchor.target for anchor in linked.in_role("grounding")):
        work.edit(linked.note.path, with_link, "grounding", statement)
    return mark_edited(work, assertion, linked.note.path, today)
