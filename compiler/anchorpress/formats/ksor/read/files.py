"""Read every file of a KSoR record, and classify it by role."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from anchorpress.formats.ksor.layout import INSTANCE, KNOWLEDGE, LEDGER, LOCK, PEOPLE, POLICY
from anchorpress.formats.ksor.read.concepts import Concept, read_concept
from anchorpress.formats.ksor.read.control import ControlError, control_text
from anchorpress.formats.ksor.read.history import History, read_history
from anchorpress.formats.ksor.read.instance import Instance, read_instance, read_people
from anchorpress.formats.ksor.read.ledger import Denials, Ledger, parse_ledger
from anchorpress.formats.ksor.read.lock import Lock, read_lock
from anchorpress.formats.ksor.read.policy import Policy, read_policy
from anchorpress.project.folder import Folder
from anchorpress.support.caching import Memo
from anchorpress.support.patterns import regex
from anchorpress.support.progress import Tracker

T = TypeVar("T")
Role = Literal["concept", "companion", "index", "reserved", "asset"]

_COMPANION = regex(r"\.(?:summary\.md|(?:flashcards|quiz|slides)\.yaml)$")


@dataclass(frozen=True, eq=False, kw_only=True)
class Record:
    folder: Folder
    roles: Mapping[str, Role]  # of each file under `knowledge/`
    concepts: Mapping[str, Concept]  # by stable ID, in reading order
    summaries: list[Concept]
    instance: Instance
    policy: Policy | None
    people: Mapping[str, str]
    ledger: Ledger
    history: History
    lock: Lock | None
    unreadable: Mapping[str, ControlError]  # control files, by path

    @cached_property
    def denials(self) -> Denials:
        return Denials(self.ledger)

    @cached_property
    def within(self) -> Mapping[str, list[Concept]]:
        """Each folder that holds a file, with the concepts in it at any depth."""
        found: dict[str, list[Concept]] = defaultdict(list)
        for path, role in self.roles.items():
            concepts = [self.concepts[path[:-3]]] if role == "concept" else []
            while path := path.rpartition("/")[0]:
                found[path] += concepts
        return dict(found)

    @cached_property
    def directly_in(self) -> Mapping[str, list[Concept]]:
        found: dict[str, list[Concept]] = defaultdict(list)
        for stable_id, concept in self.concepts.items():
            found[stable_id.rpartition("/")[0]].append(concept)
        return dict(found)


def read_record(folder: Folder, memo: Memo, track: Tracker) -> Record:
    roles = {path: _role(path) for path in folder.under(KNOWLEDGE)}
    parsed = memo.table("concepts")
    wanted = [p for p, role in roles.items() if role == "concept" or p.endswith(".summary.md")]
    files = [
        parsed(path, folder.version(path), read_concept, folder, path)
        for path in track(wanted, "Reading")
    ]
    concepts = sorted((c for c in files if roles[c.path] == "concept"), key=_reading_order)
    unreadable: dict[str, ControlError] = {}

    def attempt(path: str, read: Callable[[Folder], T], otherwise: T) -> T:
        try:
            return read(folder)
        except ControlError as error:
            unreadable[path] = error
            return otherwise

    return Record(
        folder=folder,
        roles=roles,
        concepts={concept.stable_id: concept for concept in concepts},
        summaries=[file for file in files if roles[file.path] == "companion"],
        instance=attempt(INSTANCE, read_instance, Instance()),
        policy=attempt(POLICY, read_policy, None),
        people=attempt(PEOPLE, read_people, {}),
        ledger=attempt(LEDGER, lambda f: parse_ledger(control_text(f, LEDGER)), Ledger()),
        history=read_history(folder.root),
        lock=attempt(LOCK, read_lock, None),
        unreadable=unreadable,
    )


def concept_of(companion: str) -> str:
    """The stable ID of the concept that a summary, quiz or other companion file belongs to."""
    return _COMPANION.sub("", companion)


def _role(path: str) -> Role:
    name = path.rpartition("/")[2].lower()
    if name == "index.md":
        return "index"
    if name in ("readme.md", "log.md"):
        return "reserved"
    if _COMPANION.search(path):
        return "companion"
    return "concept" if name.endswith(".md") else "asset"


def _reading_order(concept: Concept) -> tuple[list[str], float, str]:
    """A folder's own concepts by `order` and then by name, before those of its sub-folders."""
    *folders, name = concept.id.split("/")
    order = concept.fields.get("order").text or ""
    return folders, float(order) if re.fullmatch(r"-?\d+(?:\.\d+)?", order) else math.inf, name
