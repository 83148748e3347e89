"""Decide which assertion is meant: one that the vault has, or a new one and its name."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from anchorpress.analysis.impact.find_node import find_node
from anchorpress.commands.editing.working_copy import State, WorkingCopy
from anchorpress.commands.ground.passage import among
from anchorpress.commands.ground.request import PLAIN_QUOTES
from anchorpress.commands.writing.names import free_name, slug
from anchorpress.formats.vault.layout import CONTENT_FOLDERS, FOLDERS
from anchorpress.model.nodes import Node
from anchorpress.originals.matching.keys import is_unspaced
from anchorpress.project.follow_verdicts import note_of
from anchorpress.project.ledger import LEDGER
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.suggestions import nearest

_LINK = re.compile(r"!?\[\[[^\[\]]*\]\]")
_ONE_NAME = re.compile(r"[\w./\\#^-]*[\w/-]")
_HYPHENATED = re.compile(r"(?=.*[a-z]-[a-z])[^A-Z\s]+(?: [^A-Z\s]+)?")


class Claim(NamedTuple):
    id: str
    title: str
    present: Node | None


def find_claim(work: WorkingCopy, state: State, typed: str | None, statement: str) -> Claim:
    graph, words = state.graph, typed or statement
    found = [n for n in graph.of_kind("assertion") if _plain(n.title or "") == _plain(words)]
    if typed and not found:
        found = _named(state, typed)
    if len(found) > 1:
        names = " and ".join(node.id for node in found)
        raise AnchorpressError(f"{names} have the same title. Give one's ID as --assertion.")
    if not found:
        return Claim(_free_id(work, state, words), words, None)
    if found[0].privacy.takedown:
        raise AnchorpressError(f"{LEDGER} withdraws {found[0].id}, so it cannot be grounded anew.")
    return Claim(found[0].id, found[0].title or "", found[0])


def _plain(title: str) -> str:
    """Beyond the first letter, case can matter: 5 mW is not 5 MW."""
    words = " ".join(title.translate(PLAIN_QUOTES).split()).rstrip(".。")
    return words[:1].casefold() + words[1:]


def _named(state: State, typed: str) -> list[Node]:
    """What looks like an ID has to be one, or a slip would become a claim."""
    assertions = among(state.graph, "assertion")
    slugs = {each.rpartition("/")[2]: each for each in assertions.nodes}
    try:
        return [find_node(assertions, typed)]
    except AnchorpressError:
        if not _looks_like_id(typed, slugs):
            return []
    name = typed.strip("![]").rpartition("/")[2].removesuffix(".md")
    namesakes = [each for each in assertions.nodes if each.endswith(f"/{name}")]
    near = " or ".join(namesakes) or slugs.get(nearest(name, slugs) or "")
    advice = f"Did you mean {near}?" if near else "For a new one, write its claim as a sentence."
    raise AnchorpressError(f"{typed} is not the ID of one assertion. {advice}")


def _looks_like_id(typed: str, slugs: Iterable[str]) -> bool:
    if _LINK.fullmatch(typed) or typed.startswith(CONTENT_FOLDERS) or typed.endswith(".md"):
        return True
    if _HYPHENATED.fullmatch(typed) and nearest(slug(typed), slugs, cutoff=0.85):
        return True  # with a stray sign, or a space for a hyphen
    return bool(_ONE_NAME.fullmatch(typed)) and not any(map(is_unspaced, typed))


def _free_id(work: WorkingCopy, state: State, title: str) -> str:
    """Not a deleted note's, which entries and verdicts still name. Nor a short link's target."""
    folder = FOLDERS["assertion"]
    past = {*state.ledger, *(note_of(record.pair) for record in state.vault.files.reviews.records)}
    taken = {name.rpartition("/")[2].casefold() for name in (*state.vault.notes, *past)}
    name = free_name(
        slug(title, "assertion"), lambda each: each in taken or work.exists(f"{folder}/{each}.md")
    )
    return f"{folder}/{name}"
