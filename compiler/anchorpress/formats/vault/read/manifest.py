"""Read the source manifest, and compare each entry with its file."""

import hashlib
import posixpath
import re
import unicodedata
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from anchorpress.formats.vault.layout import MANIFEST
from anchorpress.formats.vault.read.json_files import JsonError, read_json
from anchorpress.parsing.problems import Problem
from anchorpress.project.folder import Folder
from anchorpress.support.caching import Memo, Table
from anchorpress.support.line_ends import earlier_digests
from anchorpress.support.patterns import regex

_DIGEST = regex(r"[0-9a-fA-F]{64}")
_PATH_FIELD = regex(r'"path"\s*:')

State = Literal["matches", "differs", "absent", "outside"]


class Entry(Struct, frozen=True):
    path: str
    line: int
    state: State
    sha256: str


class Manifest(Struct, frozen=True):
    entries: list[Entry] | None  # None if the list of files cannot be read
    problems: list[Problem]


def read_manifest(folder: Folder, memo: Memo) -> Manifest | None:
    if MANIFEST not in folder and MANIFEST not in folder.links:
        return None
    try:
        content, text = read_json(folder, MANIFEST)
    except JsonError as error:
        return Manifest(None, [error.problem])
    files = content.get("files") if isinstance(content, dict) else None
    if not isinstance(files, list):
        return Manifest(None, [Problem(1, "The manifest has no list under `files`.")])
    lines = [n for n, line in enumerate(text.split("\n"), 1) for _ in _PATH_FIELD.findall(line)]
    entries, problems, kept = [], [], memo.table("manifest")
    for index, item in enumerate(files):
        line = lines[index] if len(lines) == len(files) else 1
        match item:
            case {"path": str(path), "sha256": str(digest)} if _DIGEST.fullmatch(digest):
                path, digest = listed_path(path), digest.lower()
                entries.append(Entry(path, line, _state(folder, path, digest, kept), digest))
            case _:
                message = f"Entry {index + 1} needs a `path` and a `sha256` of 64 hex digits."
                problems.append(Problem(line, message))
    return Manifest(entries, problems)


def listed_paths(folder: Folder) -> set[str]:
    """No listed file is read for this."""
    with suppress(JsonError):
        match read_json(folder, MANIFEST)[0] if MANIFEST in folder else None:
            case {"files": list(files)}:
                paths = (item.get("path") for item in files if isinstance(item, dict))
                return {listed_path(path) for path in paths if isinstance(path, str)}
    return set()


def listed_path(path: str) -> str:
    return posixpath.normpath(unicodedata.normalize("NFC", path).replace("\\", "/"))


def _state(folder: Folder, path: str, digest: str, kept: Table) -> State:
    if re.match(r"/|\.\.(/|$)|\w:", path) or folder.is_behind_link(path):
        return "outside"
    if path not in folder:
        return "absent"
    return kept((path, digest), folder.version(path), _compared, folder, path, digest)


def _compared(folder: Folder, path: str, digest: str) -> State:
    raw = hashlib.sha256()
    with folder.open(path) as stream:
        while chunk := stream.read(1 << 20):
            raw.update(chunk)
        stream.seek(0)
        matches = digest == raw.hexdigest() or digest in earlier_digests(stream)
    return "matches" if matches else "differs"
