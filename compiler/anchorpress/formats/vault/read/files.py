"""Read every file of a Grounded Vault."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import compress

from anchorpress.formats.vault.layout import CONTENT_FOLDERS, INTROS, LIBRARY
from anchorpress.formats.vault.read.manifest import Manifest, read_manifest
from anchorpress.formats.vault.read.notes import VaultNote, read_note, unreadable_note
from anchorpress.formats.vault.read.private_files import private_files
from anchorpress.formats.vault.read.references import Library, read_library
from anchorpress.parsing.problems import Problem
from anchorpress.project.comparisons.records import Records, read_records
from anchorpress.project.conflict_copies import Copy, find_copies, may_be_copy
from anchorpress.project.folder import SYMBOLIC_LINK, Folder, UnreadableError
from anchorpress.project.intro import Intro, read_intro
from anchorpress.project.raw_text import TextIssue, placeholders
from anchorpress.project.review_records import Reviews, read_reviews, review_files
from anchorpress.support.caching import Kept, Memo
from anchorpress.support.parallel import run_in_parallel
from anchorpress.support.progress import Tracker, untracked

_MIN_PARALLEL_NOTES = 300  # a second process nearly halves the time of reading
_BATCHES = 400
_TWINS = Problem(
    1, "Two files have this name, one of them with its accents decomposed.", "Keep one of them."
)
_EVICTED = Problem(1, "The file has not been downloaded from iCloud.", "Download it.")


@dataclass(frozen=True)
class VaultFiles:
    folder: Folder
    notes: dict[str, VaultNote]
    collisions: list[list[str]]  # paths that Windows or macOS would treat as one file
    copies: list[Copy]
    library: Library
    manifest: Manifest | None
    reviews: Reviews
    records: Records  # of comparisons with originals
    intro: Intro
    private_files: list[str]
    placeholders: dict[str, list[TextIssue]]  # in the governing documents, by path


def read_vault(
    folder: Folder, memo: Memo, track: Tracker = untracked, *, manifest: bool = True
) -> VaultFiles:
    """Reading the manifest opens each file that it lists."""
    paths = [p for p in folder.paths if p.startswith(CONTENT_FOLDERS) and p.lower().endswith(".md")]
    references, checks = folder.under(LIBRARY, ".json"), review_files(folder)
    named_so = memo.each("names of copies", {p: p for p in (*paths, *references)}, may_be_copy)
    copies = find_copies(folder, list(compress(named_so, named_so.values())))
    ignored = {copy.path for copy in copies if copy.ignored}
    paths = [path for path in paths if path not in ignored]
    references = [path for path in references if path not in ignored]
    references += [p for p in folder.links if re.fullmatch(rf"{LIBRARY}(?:/.*\.json)?", p)]

    notes = _read_notes(folder, paths, memo, track)
    notes += [
        unreadable_note(path, SYMBOLIC_LINK)
        for path in folder.links
        if f"{path}/".startswith(CONTENT_FOLDERS) and _may_hold_notes(path)
    ]
    notes += [
        unreadable_note(path, _TWINS)
        for path in sorted(set(folder.name_collisions).intersection(paths))
    ]
    notes += [
        unreadable_note(path, _EVICTED)
        for path in sorted(folder.evicted)
        if path.startswith(CONTENT_FOLDERS) and path.endswith(".md") and path not in folder
    ]
    whole = memo.table("files")
    return VaultFiles(
        folder=folder,
        notes={note.id: note for note in notes},
        collisions=_collisions(folder, paths),
        copies=copies,
        library=whole("library", _versions(folder, references), read_library, folder, references),
        manifest=read_manifest(folder, memo) if manifest else None,
        reviews=whole("reviews", _versions(folder, checks), read_reviews, folder, checks),
        records=read_records(folder, memo),
        intro=read_intro(folder, INTROS),
        private_files=private_files(folder, memo),
        placeholders=_governing_placeholders(folder),
    )


def _read_notes(folder: Folder, paths: list[str], memo: Memo, track: Tracker) -> list[VaultNote]:
    if not memo.lasts:
        return _read_anew(folder, paths, track)
    kept: Kept[VaultNote] = memo.kept("notes")
    kept.outdate(kept.changes("versions", {path: folder.version(path) for path in paths}))
    fresh = {note.path: note for note in _read_anew(folder, kept.due(paths), track)}
    return list(kept.results(paths, fresh.__getitem__).values())


def _read_anew(folder: Folder, paths: list[str], track: Tracker) -> list[VaultNote]:
    size = len(paths) // _BATCHES + 1
    batches = [partial(_read, folder, paths[n : n + size]) for n in range(0, len(paths), size)]
    many = len(paths) > _MIN_PARALLEL_NOTES
    # The worker gets the last folders, whose notes are the cheapest to pass back.
    order = -1 if many else 1
    read = run_in_parallel(
        batches[::order], track, "Reading notes", worthwhile=many, result_type=list[VaultNote]
    )
    return [note for batch in read[::order] for note in batch]


def _read(folder: Folder, paths: list[str]) -> list[VaultNote]:
    return [read_note(folder, path) for path in paths]


def _versions(folder: Folder, paths: list[str]) -> list[object]:
    return [(path, path in folder and folder.version(path)) for path in paths]


def _may_hold_notes(path: str) -> bool:
    name = path.rpartition("/")[2]
    return name.lower().endswith(".md") or "." not in name


def _collisions(folder: Folder, paths: list[str]) -> list[list[str]]:
    groups = defaultdict(list)
    for path in (*paths, *folder.name_collisions):
        groups[path.lower()].append(path)
    return [group for group in groups.values() if len(group) > 1]


def _governing_placeholders(folder: Folder) -> dict[str, list[TextIssue]]:
    found = {}
    for path in (*folder.under("knowledge", ".md"), "CLAUDE.md", "HOME.md"):
        try:
            found[path] = placeholders(folder.text(path)) if path in folder else []
        except UnreadableError:
            continue  # these files are not notes, and nothing cites them
    return found
