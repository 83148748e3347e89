"""Set the footnote of one sentence: its marker, its definition and the chapter's mirror."""

import os
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from anchorpress.analysis.impact.find_node import find_node
from anchorpress.commands.editing.link_lists import with_link, without_link
from anchorpress.commands.editing.new_notes import chapter_header
from anchorpress.commands.editing.statuses import Lowered, mark_edited
from anchorpress.commands.editing.text import LINE_END, UneditableError, as_read, decoded
from anchorpress.commands.editing.working_copy import State, WorkingCopy, editing
from anchorpress.commands.ground.chapter import definitions
from anchorpress.commands.ground.chapter.markers import with_marker, without_marker
from anchorpress.commands.ground.chapter.search import Found, find_sentence
from anchorpress.commands.ground.chapter.sentences import Chapter, Part, Sentence
from anchorpress.commands.ground.passage import among
from anchorpress.model.nodes import Node
from anchorpress.parsing.yaml_mistakes.fences import ABSENT_FRONTMATTER
from anchorpress.project.ledger import LEDGER
from anchorpress.support.errors import AnchorpressError


class Footnote(NamedTuple):
    chapter: str
    path: str
    line: int  # of its sentence
    label: str
    definition: str
    covers: list[str]  # the words before each of its markers in that sentence
    is_whole: bool  # they are the whole sentence
    got_frontmatter: bool
    kept: list[str]  # the labels of replaced footnotes that have words of the author's


def find_chapter(state: State, typed: str) -> Node:
    """By its ID or the end of that, or by its file's path from here."""
    file, root = Path(os.path.realpath(typed)), state.folder.root
    if os.path.isfile(file) and file.is_relative_to(root):
        typed = unicodedata.normalize("NFC", file.relative_to(root).as_posix())
    chapter = find_node(among(state.graph, "chapter"), typed, "chapter")
    if chapter.privacy.takedown:
        raise AnchorpressError(f"{LEDGER} withdraws {chapter.id}.")
    if (problem := state.note(chapter.id).problem) and problem != ABSENT_FRONTMATTER:
        raise AnchorpressError(f"{chapter.path}:{problem.line}: {problem.message} {problem.fix}")
    return chapter


def set_footnote(
    work: WorkingCopy, name: str, words: str, assertion: str, replaced: Collection[str], today: str
) -> tuple[Footnote, list[Lowered]]:
    """The sentence loses each footnote that holds nothing but `replaced` assertions."""
    state = work.read()
    path, lowered = state.note(name).path, []
    with editing(path):
        before = chapter = Chapter(state.vault, path, decoded(work.content(path)))
        found = find_sentence(chapter, words)
        _refuse_posit(chapter, found)
        if chapter.note.problem:
            chapter = _with_frontmatter(chapter, today)
        chapter, label = _with_footnote(chapter, found, assertion)
        chapter = _without_footnotes(chapter, found, replaced)
    if chapter.text != before.text:
        work.put(path, chapter.text.encode())
        gained = [n for own in chapter.footnotes for n in chapter.cited_by(own)]
        _mirror(work, name, gained if before.note.problem else [assertion], replaced)
        lowered = mark_edited(work, name, path, today)
        chapter = chapter.with_text(decoded(work.content(path)))
    sentence = _now(chapter, found)
    parts = [part for part in sentence.parts if label.casefold() in part.labels]
    footnote = Footnote(
        name,
        path,
        chapter.line_of(sentence),
        label,
        definitions.as_typed(chapter, label),
        [part.text for part in parts],
        len(parts) == len(sentence.parts),
        before.note.problem is not None,
        [own for part in parts for own in part.labels if _cites_only(chapter, own, replaced)],
    )
    return footnote, lowered


def _now(chapter: Chapter, found: Found) -> Sentence:
    return chapter.sentences_in(found.sentence.block)[found.sentence.number]


def _parts(chapter: Chapter, found: Found) -> list[Part]:
    return [_now(chapter, found).parts[number] for number in found.parts]


def _refuse_posit(chapter: Chapter, found: Found) -> None:
    for label in (label for part in _parts(chapter, found) for label in part.labels):
        if chapter.is_posit(label):
            raise AnchorpressError(
                f"{chapter.note.path}:{chapter.line_of(found.sentence)}: the sentence is a posit,"
                f" by [^{label}]. If it now has a source, remove that marker and its definition,"
                " lower `posits`, and run this again. Nothing was written."
            )


def _with_frontmatter(chapter: Chapter, today: str) -> Chapter:
    body = chapter.text.removeprefix("\ufeff")
    line_end = found[0] if (found := LINE_END.search(body)) else "\n"
    header = chapter_header(sum(map(chapter.is_posit, chapter.footnotes)), today) + "\n"
    text = chapter.text.removesuffix(body) + header.replace("\n", line_end) + body
    as_read(text)
    return chapter.with_text(text)


def _with_footnote(chapter: Chapter, found: Found, assertion: str) -> tuple[Chapter, str]:
    labels = [label for part in _parts(chapter, found) for label in part.labels]
    citing = [label for label in labels if assertion in chapter.cited_by(label)]
    # The author may have typed the marker already.
    waiting = [own for own in labels if own not in chapter.footnotes and chapter.uses(own) == 1]
    label = next(iter(citing or waiting), None) or definitions.free_label(chapter, assertion)
    if not citing:
        chapter = definitions.with_definition(chapter, label, assertion)
    for number in found.parts:
        sentence = _now(chapter, found)
        part = sentence.parts[number]
        if not any(assertion in chapter.cited_by(own) for own in part.labels):
            try:
                chapter = with_marker(chapter, sentence, part, label)
            except UneditableError:
                raise AnchorpressError(
                    f"{chapter.note.path}: no marker can stand where it would cover just"
                    f" “{part.text}”. Leave out --chapter, and paste the footnote yourself."
                ) from None
    return chapter, definitions.own_spelling(chapter, label)


def _without_footnotes(chapter: Chapter, found: Found, replaced: Collection[str]) -> Chapter:
    for number in found.parts:
        for label in _now(chapter, found).parts[number].labels:
            is_last = chapter.uses(label) == 1
            if _cites_only(chapter, label, replaced) and (
                not is_last or definitions.is_bare(chapter, label)
            ):
                sentence = _now(chapter, found)
                chapter = without_marker(chapter, sentence, sentence.parts[number], label)
                chapter = definitions.without_definition(chapter, label) if is_last else chapter
    return chapter


def _cites_only(chapter: Chapter, label: str, names: Collection[str]) -> bool:
    return bool(cited := chapter.cited_by(label)) and all(name in names for name in cited)


def _mirror(work: WorkingCopy, name: str, gained: list[str], replaced: Collection[str]) -> None:
    linked = work.read().vault.notes[name]
    path, listed = linked.note.path, linked.in_role("assertions")
    for assertion in dict.fromkeys(gained):
        if assertion not in (anchor.target for anchor in listed):
            work.edit(path, with_link, "assertions", assertion)
    cited = {anchor.target for anchor in linked.in_role("footnote")}
    for anchor in listed:
        if anchor.target in replaced and anchor.target not in cited:
            work.edit(path, without_link, "assertions", anchor.address)
