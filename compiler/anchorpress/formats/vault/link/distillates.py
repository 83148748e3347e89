"""The nodes of a distillate: itself, its statements, and their quotations and computations."""

import posixpath
import shlex

from msgspec.structs import replace

from anchorpress.csl.records import shown_reference
from anchorpress.formats.vault.link.anchors import VaultLinker
from anchorpress.formats.vault.link.check_dates import QUOTE, CheckDates
from anchorpress.formats.vault.link.nodes import (
    anchor_target,
    linked_sections,
    missing_node,
    topic_relations,
)
from anchorpress.formats.vault.link.statuses import own_status
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.formats.vault.read.references import Library, Record
from anchorpress.formats.vault.read.statements import Statement
from anchorpress.model.context import Context, reference_text
from anchorpress.model.nodes import Computation, Fact, Node, Relation, facts, part_id
from anchorpress.model.pairs import text_digest
from anchorpress.model.prose import Block, Inline, Link, paragraph, plain_text
from anchorpress.project.linker import Anchor
from anchorpress.project.note_node import page_node
from anchorpress.support.patterns import regex

_INTERPRETER = regex(r"^(?:uv run )?(?:python[\d.]*|py)(?:\s+|$)")


def source_type(note: VaultNote) -> str:
    """As declared, or else as the note's other fields suggest."""
    declared = note.text_of("source-type")
    if declared in ("document", "publication", "data"):
        return declared
    return "publication" if note.text_of("reference") else "document"


def split_command(command: str) -> tuple[str | None, list[str]]:
    """The script that a computation names, and any arguments after it."""
    rest = _INTERPRETER.sub("", command).replace("\\", "/")
    try:
        words = shlex.split(rest)
    except ValueError:
        words = rest.split()
    return (posixpath.normpath(words[0]), words[1:]) if words else (None, [])


def distillate_nodes(
    note: VaultNote, dates: CheckDates, linker: VaultLinker, library: Library
) -> list[Node]:
    nodes: list[Node] = []
    source = _source(note, linker, library, nodes)
    kind, key = source_type(note), note.text_of("reference")
    is_publication = kind == "publication"
    record = library.find(key) if is_publication else None
    work = _work(record, library) if record else None
    unsourced = bool(nodes) or (is_publication and not record)
    seen: set[str] = set()
    for statement in note.statements:
        made = _statement_nodes(note, kind, dates, statement, None if unsourced else source, linker)
        if statement.id and statement.id not in seen:
            seen.add(statement.id)
            if is_publication:
                made = [_with_reference(node, work, key or "", library) for node in made]
            nodes += made
    # A stray link into another source makes the note derive from that one too.
    roles = ("statement", "representation")
    found = dict.fromkeys([a.found for a in linker.anchors if a.role in roles])
    others = [notes[0] for notes in found if len(notes) == 1]
    sources = [source, *(n for n in others if linker.resolver.targets[n].type == "representation")]
    successors = linker.field("superseded-by", note.fields.get("superseded-by"))
    dead = unsourced or any(node.kind == "missing" for node in nodes)
    distillate = page_node(
        note,
        "distillate",
        linker,
        sections=linked_sections(note.sections, linker),
        facts=facts(checked_against=note.text_of("checked-against")),
        status_info=own_status(note, dates, dead_anchor=dead),
        relations=(
            *(Relation("distils", target) for target in dict.fromkeys(sources)),
            *(
                Relation("superseded-by", anchor_target(a, "distillate", linker, nodes))
                for a in successors
            ),
            *topic_relations(note, linker),
        ),
    )
    return [distillate, *nodes]


def _work(record: Record, library: Library) -> Context:
    """Verdicts are bound to the record as it is in the file, with its tags.

    Not if its ID names a library: the digest is published, and would confirm a guess at the number.
    """
    key = library.public_key(record.id)
    recorded = reference_text({**record.fields, "id": record.id})
    shown = shown_reference({**record.csl, "id": key})
    if shown == recorded:
        return Context("reference", shown)
    digest = text_digest(recorded) if key == record.id else None
    return Context("reference", shown, sha256=digest, recorded=recorded)


def _with_reference(node: Node, work: Context | None, key: str, library: Library) -> Node:
    if node.kind != "quotation":
        return node
    typed = node.fact("citation") or ""
    shown = library.public_citation(typed, key)
    place = Context("citation", shown, recorded=None if shown == typed else typed)
    own = (Fact(f.key, shown) if f.key == "citation" else f for f in node.facts)
    return replace(node, facts=tuple(own), context=(work, place) if work else ())


def _source(note: VaultNote, linker: VaultLinker, library: Library, nodes: list[Node]) -> str:
    anchors = linker.field("representation", note.fields.get("representation"))
    if source_type(note) == "publication" and (reference := note.text_of("reference")):
        return library.source_id(reference)
    if anchors:
        return anchor_target(anchors[0], "representation", linker, nodes)
    nodes.append(missing_node(note.id, f"{note.id}/source"))
    return nodes[-1].id


def _statement_nodes(
    note: VaultNote,
    kind: str,
    dates: CheckDates,
    statement: Statement,
    source: str | None,
    linker: VaultLinker,
) -> list[Node]:
    statement_id = part_id(note.id, statement.id)
    anchors, inlines = _take_anchors(statement, linker, kind)
    nodes: list[Node] = []
    rests_on = [anchor_target(anchor, "representation", linker, nodes) for anchor in anchors]
    if kind != "document":
        evidence = _evidence(note, dates, statement, statement_id, kind)
        nodes += [replace(node, part_of=source) for node in evidence]
        rests_on += [node.id for node in evidence]
    if not rests_on:
        nodes.append(missing_node(note.id, f"{statement_id}/anchor"))
        rests_on.append(nodes[-1].id)
    prose = linker.prose((Block("paragraph", inlines, line=statement.line),))
    node = Node(
        id=statement_id,
        kind="statement",
        owner=note.id,
        part_of=note.id,
        line=statement.line,
        text=plain_text(prose),
        prose=prose,
        rests_on=tuple(dict.fromkeys(rests_on)),
    )
    return [node, *nodes]


def _take_anchors(
    statement: Statement, linker: VaultLinker, kind: str
) -> tuple[list[Anchor], tuple[Inline, ...]]:
    """A document statement's block anchors, and its text without them."""
    links = {}
    for position, piece in enumerate(statement.inlines if kind == "document" else ()):
        if type(piece) is Link and "#^" in piece.target:
            anchor = linker.anchor("statement", piece)
            on_line = anchor.line == statement.line
            links[position] = anchor if on_line else replace(anchor, line=statement.line)
    # Beside a real anchor, a link to another distillate's statement is navigation.
    if len(links) > 1:
        links = {n: a for n, a in links.items() if a.state != "wrong-layer" or not a.note} or links
    linker.anchors += links.values()
    inlines = list(statement.inlines)
    for position in reversed(links):
        _drop(inlines, position)
    return list(links.values()), tuple(inlines)


def _drop(inlines: list[Inline], position: int) -> None:
    """Remove a piece, with the space before it and any parentheses that held only it."""
    del inlines[position]
    before = inlines[position - 1] if position else None
    after = inlines[position] if position < len(inlines) else None
    if isinstance(before, str):
        if isinstance(after, str) and before.endswith("(") and after.startswith(")"):
            before, inlines[position] = before[:-1], after[1:]
        inlines[position - 1] = before.rstrip()


def _evidence(
    note: VaultNote, dates: CheckDates, statement: Statement, statement_id: str, kind: str
) -> list[Node]:
    if kind == "publication":
        return [
            Node(
                id=f"{statement_id}/quotation/{number}",
                kind="quotation",
                owner=note.id,
                line=quotation.line,
                text=plain_text(quotation.prose),
                prose=quotation.prose,
                facts=facts(
                    citation=quotation.citation,
                    checked_against=note.text_of("checked-against"),
                    quote_checked=dates.made.get(QUOTE),
                ),
            )
            for number, quotation in enumerate(statement.quotations, 1)
        ]
    return [
        Node(
            id=f"{statement_id}/computation",
            kind="computation",
            owner=note.id,
            line=declared.line,
            text=declared.result or "",
            prose=paragraph(declared.result or ""),
            computation=Computation(split_command(declared.command)[0] or "", "skipped"),
        )
        for declared in statement.computations[:1]
    ]
