"""Resolve a citation to its attestation or analysis. The first problem found is its status."""

import os
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from anchorpress.formats.ard.layout import ATTESTATIONS, RESEARCH
from anchorpress.formats.ard.read.documents import Document
from anchorpress.formats.ard.read.files import Research
from anchorpress.formats.ard.read.syntax import Cited

_CANONICAL = re.compile(r"[a-z0-9-]+")
_SPECIALIST = re.compile(r"c[0-9]+-(f[0-9]+-.+)")
_PARENT = re.compile(r"c[0-9]+-parent")
_REDUCED = ("search-summary", "snippet", "snippet-thin", "unspecified")
SINGLE_KEYS = ("source_handle", "source_url", "source_path", "provenance")


class Chain(NamedTuple):
    status: str
    documents: tuple[Document, ...] = ()  # the attestation, or each analysis that may be meant
    detail: str | None = None  # the block ID of the numbered detail
    flags: tuple[str, ...] = ()


class Chains:
    def __init__(self, research: Research) -> None:
        self._root = research.folder.root
        self.attestations: dict[str, Document] = {}
        self.declaring: dict[str | None, list[Document]] = defaultdict(list)
        for attestation in research.attestations:
            self.declaring[attestation.note.text_of("source_handle")].append(attestation)
            folder, _, handle = attestation.place.rpartition("/")
            if f"{folder}/" in ATTESTATIONS:
                self.attestations.setdefault(handle, attestation)
        self._analyses: dict[tuple[str, str], list[Document]] = defaultdict(list)
        for analysis in research.analyses:
            name = analysis.place.removeprefix("analysis/positions/")
            key = name if analysis.part == "position" else analysis.note.slug
            self._analyses[analysis.part, key].append(analysis)

    def follow(self, cited: Cited, citing: Document) -> Chain:
        if not _CANONICAL.fullmatch(cited.handle):
            return Chain("non-canonical-handle")
        attestation = self.attestations.get(cited.handle)
        if attestation is None:
            return self._within_analysis(cited.handle, citing)
        attested, number = attestation.attested, cited.number.lstrip("0") or "0"
        numbered = attested and number not in attested.repeated_numbers
        detail = attested.details.get(number) if attested and numbered else None
        status = self._status(cited.handle, attestation, detail, citing)
        return Chain(status, (attestation,), detail, _flags(status, attestation))

    def _within_analysis(self, handle: str, citing: Document) -> Chain:
        if position := self._analyses.get(("position", handle)):
            return Chain("intra-program-resolved", tuple(position))
        found: list[Document] = []
        if specialist := _SPECIALIST.fullmatch(handle):
            found = self._analyses.get(("specialist", specialist[1]), [])
        elif _PARENT.match(handle):
            found = self._analyses.get(("parent", "parent"), [])
        if not found:
            return Chain("unresolved-handle")
        # Do not reveal a restricted campaign if another one matches too.
        found = [document for document in found if may_cite(citing, document)] or found
        return Chain("intra-program-resolved", tuple(found), flags=("campaign-unbound",))

    def _status(
        self, handle: str, attestation: Document, detail: str | None, citing: Document
    ) -> str:
        field = attestation.note.text_of
        if any(repeat.key in SINGLE_KEYS for repeat in attestation.note.repeated):
            return "duplicate-frontmatter-key"
        if field("source_handle") != handle or not attestation.note.readable:
            return "mismatched-source-handle"
        if len(self.declaring[handle]) > 1:
            return "colliding-handle"
        if field("acquisition_status") == "candidate":
            return "acquisition-candidate"
        if attestation.flat and detail is None:
            return "unresolved-detail"
        path = field("source_path")
        if not (self._exists(path) if path else field("source_url")):
            return "unreachable-source"
        if not attestation.flat and not (field("provenance") and citing.note.text_of("provenance")):
            return "missing-provenance"
        if field("substrate_confidence") in _REDUCED:
            return "reduced-substrate-attestation"
        return "resolved"

    def _exists(self, path: str) -> bool:
        """Look from the working directory, as ARD does, or from the project. Nothing is opened."""
        path = path.replace("\\", "/")
        if path.startswith("//"):  # checking a network share would contact another host
            return False
        starts = [Path(), self._root]
        if f"{self._root.name}/" == RESEARCH:
            starts.append(self._root.parent)
        return any(os.path.exists(start / path) for start in starts)


def may_cite(citing: Document, cited: Document) -> bool:
    """Whether every reader of `citing` may see `cited`."""
    readers, allowed = citing.note.privacy.audiences, cited.note.privacy.audiences
    return allowed is None or (readers is not None and readers <= allowed)


def _flags(status: str, attestation: Document) -> tuple[str, ...]:
    if status not in ("resolved", "reduced-substrate-attestation") or not attestation.attested:
        return ()
    stated = attestation.flat or attestation.note.text_of("substrate_confidence")
    flags = {"thin": attestation.attested.thin, "substrate-confidence-omitted": not stated}
    return tuple(flag for flag, raised in flags.items() if raised)
