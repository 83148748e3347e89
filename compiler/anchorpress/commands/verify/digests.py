"""Find changed, missing and extra files, by comparing a site with its lists of digests."""

import re
from collections.abc import Generator, Iterator, Mapping
from functools import cache, partial
from unicodedata import normalize

from anchorpress.bundle.site_files import PAYLOAD, SiteFiles, UnreadableFileError
from anchorpress.commands.verify.result import Problem
from anchorpress.publish.archive import MANIFEST, TAG_MANIFEST
from anchorpress.publish.file_ownership import CHECKSUMS, KEPT_NAMES, is_junk

_LINE = re.compile(r"([0-9a-fA-F]{64}) [ *](.+)")
_problem = partial(Problem, "digests")


def is_skipped(path: str) -> bool:
    """Whether a file is the site owner's own, or was left by a file manager."""
    return path in KEPT_NAMES or path.startswith(".git/") or is_junk(path)


def check_digests(files: SiteFiles) -> Iterator[Problem]:
    @cache
    def digest(path: str, bag: SiteFiles | None = None) -> str:
        try:
            return (bag or files).digest(path)
        except UnreadableFileError:
            return "unreadable"

    for path in files.irregular:
        if path not in KEPT_NAMES:
            yield _problem(path, "It is a link or special file, or its name is unsafe or repeated.")
    listed = yield from _listed(files, CHECKSUMS)
    if listed is not None:
        present = {path: digest(path) for path in files.paths if path != CHECKSUMS}
        yield from _compared(listed, present, CHECKSUMS)
    bag = files.container
    if bag is None:
        return
    beside = {path: digest(path, bag) for path in bag.paths if path != TAG_MANIFEST}
    if not {"bagit.txt", MANIFEST, TAG_MANIFEST} & {*bag.paths}:
        yield from _compared({}, beside, CHECKSUMS)
        return
    if (tags := (yield from _listed(bag, TAG_MANIFEST))) is not None:
        yield from _compared(tags, beside, TAG_MANIFEST)
    if (payload := (yield from _listed(bag, MANIFEST))) is not None and listed is not None:
        # The files have been compared with one list already, so it is enough to compare the lists.
        expected = {**listed, CHECKSUMS: digest(CHECKSUMS)}
        if payload != {PAYLOAD + path.replace("%", "%25"): d for path, d in expected.items()}:
            yield _problem(MANIFEST, f"The bag's manifest disagrees with {CHECKSUMS}.")


def _listed(files: SiteFiles, name: str) -> Generator[Problem, None, dict[str, str] | None]:
    try:
        lines = files.read(name).decode("utf-8-sig", errors="replace").split("\n")
    except UnreadableFileError:
        yield _problem(name, "It is missing or unreadable, so no file can be compared with it.")
        return None
    listed: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        entry = _LINE.fullmatch(line.removesuffix("\r"))
        if entry and entry[2] not in listed:
            listed[entry[2]] = entry[1].lower()
        elif line.strip():
            yield _problem(name, f"Line {number} is not a digest and a path, or repeats a path.")
    return listed


def _compared(
    listed: Mapping[str, str], present: Mapping[str, str], name: str
) -> Iterator[Problem]:
    # A file system may store a name's accents apart from their letters.
    found = {normalize("NFC", path): digest for path, digest in present.items()}
    wanted = {normalize("NFC", path): digest for path, digest in listed.items()}
    for path in sorted(found.keys() | wanted.keys()):
        if path not in found:
            yield _problem(path, f"Missing: {name} lists it.")
        elif path not in wanted:
            if not is_skipped(path):
                yield _problem(path, f"Extra: {name} does not list it.")
        elif found[path] != wanted[path]:
            yield _problem(path, f"Changed: its digest is not the one in {name}.")
