"""Say what `ground` wrote, what is in doubt, and how to correct it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from anchorpress.cli.reports import json, text
from anchorpress.cli.reports.succession import lowered_lines, outcome_lines
from anchorpress.commands.ground.chapter.definitions import definition
from anchorpress.commands.ground.run import Grounded, Grounding
from anchorpress.commands.ground.topic import Origin
from anchorpress.model.findings import Finding
from anchorpress.model.originals import DIFFERS
from anchorpress.model.traces import FIGURE, QUOTE
from anchorpress.support.command_line import command_line
from anchorpress.support.printing import one_line

_ORIGINS: dict[Origin, str] = {
    "given": "",
    "assertion": " (the assertion's)",
    "distillate": " (the distillate's)",
    "vault": " (the vault's only one)",
    "default": " (for want of --topic)",
}


def as_text(result: Grounded) -> Iterator[str]:
    yield from map(one_line, _summary(result))
    if result.findings:
        yield ""
        yield from _findings(result)
    yield from map(one_line, _advice(result))


def as_json(result: Grounded) -> dict[str, Any]:
    done, footnote = result.grounding, result.grounding.footnote
    return {
        "statement": done.statement,
        "assertion": done.assertion,
        "footnote": _definition(done),
        "label": footnote and footnote.label,
        "sentence": footnote
        and {"path": footnote.path, "line": footnote.line, "covers": footnote.covers},
        "passage": done.passage,
        "topic": done.topic.name,
        "files": [{"path": each.path, "action": each.action} for each in result.changes],
        "lowered": [each._asdict() for each in done.lowered],
        "supersedes": done.succession and done.succession.superseded,
        "dropped": done.dropped,
        "replaced": [each._asdict() for each in done.replaced],
        "leftovers": [node.id for node in result.leftovers],
        "findings": json.described(result.checked, result.findings),
        "advice": list(_advice(result)),
    }


def _summary(result: Grounded) -> Iterator[str]:
    done, footnote = result.grounding, result.grounding.footnote
    yield f"statement  {done.statement}"
    yield f"assertion  {done.assertion}"
    yield f"topic      {done.topic.name}{_ORIGINS[done.topic.origin]}"
    yield f"footnote   {_definition(done)}"
    if footnote:
        yield f"covers     {footnote.path}:{footnote.line}: {' / '.join(footnote.covers)}"
    yield ""
    yield from (f"{change.action} {change.path}" for change in result.changes)
    if not result.changes:
        yield "The vault has all of this already. Nothing was written."
    if done.succession:
        yield from outcome_lines(done.succession)
    yield from lowered_lines(done.lowered)
    yield from (f"The assertion no longer rests on {name}." for name in done.dropped)
    for name, why in done.replaced:
        if why or "#^" in name:  # an assertion's file is listed above
            yield f"Kept {name}, since {why}." if why else f"Deleted {name}."
    yield from _remarks(result)


def _findings(result: Grounded) -> Iterator[str]:
    """A wrong figure is in each note that repeats it, and is told once."""
    alike: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in result.findings:
        alike[finding.code, finding.message].append(finding)
    for first, *others in alike.values():
        places = ", ".join(f"{finding.path}:{finding.line}" for finding in others)
        also = (f"also in {places}",) if others else ()
        told = replace(first, in_terminal=(*first.in_terminal, *also))
        yield from text.as_text(result.checked, [told])


def _remarks(result: Grounded) -> Iterator[str]:
    done, footnote = result.grounding, result.grounding.footnote
    if footnote and footnote.got_frontmatter:
        yield f"{footnote.path} had no frontmatter. It has now, and so is part of the report."
    if footnote and not footnote.is_whole:
        yield "Other markers divide the sentence, so this one covers only the words named above."
    for label in footnote.kept if footnote else ():
        yield f"[^{label}] stays, since it has words of your own. Remove it yourself."
    assertion = result.checked.project.graph[done.assertion]
    if assertion.privacy.audiences is not None:
        yield "The assertion is restricted, so no public site shows it."
    elif done.privacy.confidential or done.privacy.audiences is not None:
        yield "The source is withheld, but the assertion is published, with its file's name."


def _advice(result: Grounded) -> Iterator[str]:
    done, graph = result.grounding, result.checked.project.graph
    untraced = {f.query.node for f in result.doubts if f.query and f.code in (FIGURE, QUOTE)}
    if untraced - {done.statement, done.assertion}:
        yield "Correct the sentence in the chapter. Its footnote can stay."
    if wrong := [name for name in (done.statement, done.assertion) if name in untraced]:
        yield (
            "Correct the words in the note, or run this again with the right ones and: "
            + _replaces(wrong)
        )
    if any(finding.code == DIFFERS for finding in result.findings):
        source = graph[done.passage].owner
        yield f"To correct the copy, `anchorpress add` the original with: --supersedes {source}"
    if result.leftovers:
        yield "Beside this, these are in doubt or rest on a superseded source:"
        for node in result.leftovers:
            yield f"  {node.id}: {node.title or node.text}"
            citing = (upper for upper in graph.above(node.id) if upper.kind == "citation")
            yield from (f"    footnote at {graph[m.owner].path}:{m.line}" for m in citing)
        names = [node.id for node in result.leftovers]
        yield f"If the new words take their place, run this again with: {_replaces(names)}"


def _replaces(names: Iterable[str]) -> str:
    return command_line(word for name in names for word in ("--replaces", name))


def _definition(done: Grounding) -> str:
    label = "-".join(done.assertion.rpartition("/")[2].split())
    return done.footnote.definition if done.footnote else definition(label, done.assertion)
