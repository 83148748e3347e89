"""Where a dossier and its draft have come apart."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from lunr.stemmer import PorterStemmer
from lunr.stop_word_filter import WORDS as STOP_WORDS

from anchorpress.formats.common.breaches import Breach
from anchorpress.formats.dossier.check import rules
from anchorpress.formats.dossier.read.dossiers import (
    EVIDENCE,
    SCOPE,
    SECTIONS,
    Dossier,
    SectionRow,
)
from anchorpress.formats.dossier.read.drafts import Draft
from anchorpress.formats.dossier.read.files import DraftFiles, DraftWithDossier
from anchorpress.formats.dossier.read.latex_words import latex_words
from anchorpress.formats.vault.check.privacy import AUDIENCE
from anchorpress.model.findings import Finding

_MOST_NAMED = 10


def dossier_findings(draft: Draft, dossier: Dossier, project: DraftFiles) -> Iterator[Finding]:
    """Each mentions the draft, and so is published only with it."""
    files: dict[str, Iterable[Breach]] = {
        SCOPE: _drift(draft, dossier, project),
        EVIDENCE: _evidence(draft, dossier),
        SECTIONS: _sections(draft, dossier.sections) if dossier.sections is not None else (),
    }
    files |= {
        name: [Breach(rules.UNREADABLE_FILE, 1, why)] for name, why in dossier.unreadable.items()
    }
    for name, keys in dossier.idle_keys.items():
        fix = "Move it to the draft's frontmatter; or withdraw the work in takedowns.yml."
        idle = (Breach(AUDIENCE, n, f"`{key}` has no effect here.", fix) for n, key in keys.items())
        files[name] = [*files.get(name, ()), *idle]
    for name, breaches in files.items():
        for breach in breaches:
            yield breach._replace(mentions=(draft.note.id,)).at(f"{dossier.path}/{name}")
    for breach in _coverage(draft, dossier, project):
        yield breach.at(draft.note.path)


def _drift(draft: Draft, dossier: Dossier, project: DraftFiles) -> Iterator[Breach]:
    for name, present in project.drift(DraftWithDossier(draft, dossier)).items():
        stated = dossier.stated(name)
        if name == "corpus":
            keys = len(project.bibliography.works)
            message = f"The corpus digest was {stated.digest}, and is {present} ({keys} keys)."
            yield Breach(rules.CORPUS_DRIFT, stated.line, message)
        else:
            message = f"The digest of {draft.note.path} was {stated.digest}, and is {present}."
            yield Breach(rules.DRAFT_DRIFT, stated.line, message)


def _coverage(draft: Draft, dossier: Dossier, project: DraftFiles) -> Iterator[Breach]:
    works = project.bibliography.works
    first_use = {cite.key: cite.line for cite in reversed(draft.cited)}
    for key, line in first_use.items():
        if key in works and key not in dossier.evidence:
            yield Breach(rules.CITED_WITHOUT_EVIDENCE, line, f"{EVIDENCE} has no block for {key}.")
    if unseen := works.keys() - dossier.considered - first_use.keys():
        yield Breach(rules.NEVER_CONSIDERED, 1, f"Never considered: {_listed(unseen)}.")


def _evidence(draft: Draft, dossier: Dossier) -> Iterator[Breach]:
    cited = {cite.key for cite in draft.cited}
    for block in dossier.repeated:
        message = f"{block.key} has a block on line {dossier.evidence[block.key].line} already."
        yield Breach(rules.DUPLICATE_BLOCK, block.line, message)
    for key, block in dossier.evidence.items():
        if key not in cited:
            yield Breach(rules.EVIDENCE_UNCITED, block.line, f"The draft does not cite {key}.")
        quoted = _word_pairs(block.quote)
        shared = len(quoted & _word_pairs(block.claim))
        if quoted and 2 * shared >= len(quoted):
            message = f"The claim for {key} has {shared} of its quote's {len(quoted)} word pairs."
            yield Breach(rules.CLAIM_REPEATS_QUOTE, block.line, message)


def _sections(draft: Draft, listed: list[SectionRow]) -> Iterator[Breach]:
    written: dict[str, set[str]] = defaultdict(set)
    recorded: dict[str, set[str]] = defaultdict(set)
    for row in listed:
        recorded[_comparable(row.title)] |= row.keys
    for position, (title, keys) in enumerate(draft.sections()):
        name = _comparable(title)
        written[name] |= keys
        # Where headings stand in for the table, the title and a list of references have none.
        if name not in recorded and (keys or not (position == 0 or name == "references")):
            yield Breach(rules.SECTIONS_DISAGREE, 1, f"The heading “{title}” has no row.")
    for row in listed:
        name = _comparable(row.title)
        if name not in written and name != "references":
            yield Breach(rules.SECTIONS_DISAGREE, row.line, f"“{row.title}” is no heading.")
        elif differing := written.get(name, set()) ^ recorded[name]:
            message = f"Under “{row.title}”, the draft and this row differ in {_listed(differing)}."
            yield Breach(rules.SECTIONS_DISAGREE, row.line, message)


def _comparable(title: str) -> str:
    """A row may hold a heading as it was typed, with its markup."""
    title = re.sub(r"\s\{[#.-][^{}]*\}$|(?<=\])\([^()]*\)", "", title)
    return "".join(re.findall(r"[^\W_]", latex_words(title) if "\\" in title else title)).casefold()


def _word_pairs(text: str) -> set[tuple[str, str]]:
    stem = PorterStemmer().stem
    words = re.findall(r"[^\W_]+", text.casefold())
    return set(pairwise(stem(word) for word in words if word not in STOP_WORDS))


def _listed(keys: set[str]) -> str:
    more = f" and {len(keys) - _MOST_NAMED:,} more" if len(keys) > _MOST_NAMED else ""
    return ", ".join(sorted(keys)[:_MOST_NAMED]) + more
