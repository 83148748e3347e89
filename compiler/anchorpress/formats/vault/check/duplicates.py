"""Rules for duplicate IDs, names, distillates and groundings."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.link.distillates import source_type
from anchorpress.formats.vault.link.vault import LinkedNote


def _repeated_ids(linked: LinkedNote) -> Iterator[Defect]:
    first_lines: dict[str, int] = {}
    for block_id, line in linked.note.block_ids:
        if block_id in first_lines:
            message = f"^{block_id} is already used on line {first_lines[block_id]}."
            yield Defect(linked.note.path, line, message, "Give one of the two another ID.")
        first_lines.setdefault(block_id, line)


def _across(context: RuleContext) -> Iterator[Defect]:
    yield from _second_distillates(context)
    in_scope = {linked.note.path for linked in context.scope}
    for first, *others in context.files.collisions:
        for path in in_scope.intersection(others):
            message = f"The name differs from {first} only in case, or in how accents are stored."
            fix = "Rename one: Windows and macOS treat the two as one file."
            yield Defect(path, 1, message, fix, (first[:-3],))
    for first_record, *repeats in context.files.library.records.values() if context.whole else ():
        for record in repeats:
            message = f"The id `{record.id}` is also at {first_record.path}:{first_record.line}."
            mentions = (context.files.library.source_id(record.id),)
            yield Defect(record.path, record.line, message, "Keep one of the records.", mentions)


def _public_first(linked: LinkedNote) -> tuple[bool, str]:
    """Otherwise a restricted note could sort first, and hide a finding on two public ones."""
    return linked.nodes[0].privacy.audiences is not None, linked.note.id


def _second_distillates(context: RuleContext) -> Iterator[Defect]:
    first: dict[tuple[str | None, ...], str] = {}
    for linked in sorted(context.of_type("distillate"), key=_public_first):
        note = linked.note
        key = "reference" if source_type(note) == "publication" else "representation"
        identity = (
            (note.text_of("reference"), note.text_of("checked-against"))
            if key == "reference"
            else (next((anchor.target for anchor in linked.in_role(key)), None),)
        )
        if identity[0] and (other := first.setdefault(identity, note.id)) != note.id:
            message = f"{other} is a distillate of the same source."
            fix = "Merge the two; if one is a copy left by a sync tool, delete it."
            yield Defect(note.path, note.fields.get(key).line, message, fix, (other,))


DUPLICATE = VaultRule(
    code="E-DUPLICATE",
    summary="Something that must be unique appears twice.",
    why="""An anchor must have exactly one target. So a file has each block ID once, a source has
    one distillate (a publication, one for each version), a CSL `id` has one record, and no two
    files have names that differ in case alone.""",
    fix="Keep one, or rename the other.",
    private_fix="Keep one, and keep it withheld. Withhold whatever you rename in the same way.",
    example=Example("10_markdown/documents/meter-log.md", "^a3", "^a1"),
    in_note=_repeated_ids,
    across=_across,
)


def _contained_groundings(context: RuleContext) -> Iterator[Defect]:
    """Each set of audiences is searched separately, so that one site's findings do not depend on a
    note that only another site shows."""
    assertions = context.of_type("assertion")
    sets = [frozenset(linked.nodes[0].rests_on) for linked in assertions]
    uses = Counter(chain.from_iterable(sets))
    unshared = {target for target, count in uses.items() if count == 1}
    by_audience: dict[frozenset[str] | None, dict[str, list[int]]] = {None: {}}  # the public first
    for position, grounding in enumerate(sets):
        users = by_audience.setdefault(assertions[position].nodes[0].privacy.audiences, {})
        for target in grounding - unshared:
            users.setdefault(target, []).append(position)
    for position, (linked, grounding) in enumerate(zip(assertions, sets, strict=True)):
        if not unshared.isdisjoint(grounding):
            continue
        for readers, users in by_audience.items():
            if (other := _superset(position, sets, users)) is None:
                continue
            wider = assertions[other].note.id
            relation = "equals" if grounding == sets[other] else "is a subset of"
            message = f"Its grounding {relation} that of {wider}."
            line = linked.note.fields.get("grounding").line
            yield Defect(linked.note.path, line, message, None, (wider,))
            if readers is None:
                break


def _superset(position: int, sets: list[frozenset[str]], users: dict[str, list[int]]) -> int | None:
    grounding = sets[position]
    # Whatever contains this set uses its rarest statement, so only those need comparing.
    for other in reversed(min((users.get(name, ()) for name in grounding), key=len, default=())):
        if grounding < sets[other] or (grounding == sets[other] and other > position):
            return other
    return None


DUPLICATE_GROUNDING = VaultRule(
    code="W-DUPLICATE-GROUNDING",
    summary="Another assertion cites all the statements that this one cites.",
    why="Two assertions on the same statements often make one claim look like two.",
    fix="Merge the two, or give each only the statements that support its own claim.",
    private_fix="Give each only the statements that support it. Do not merge: one is withheld.",
    example=Example(
        "30_assertions/annual-use.md", 'data/readings#^s1]]"', 'documents/meter-log#^s1]]"'
    ),
    across=_contained_groundings,
)
