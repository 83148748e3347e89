"""Find changed, missing and extra files, by comparing a site with its lists of digests."""

import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from hashlib import sha256
from unicodedata import normalize

from anchorpress.bundle.site_files import PAYLOAD, SiteFiles, UnreadableFileError
from anchorpress.commands.verify.hosts import DROPPED, checksums_path, is_skipped
from anchorpress.commands.verify.result import Problem, Verification, some
from anchorpress.publish.archive import MANIFEST, TAG_MANIFEST
from anchorpress.publish.file_ownership import CHECKSUMS, KEPT_NAMES, SIGNATURE
from anchorpress.support.line_ends import earlier_digests, is_text, with_lf

_LINE = re.compile(r"([0-9a-fA-F]{64}) [ *](.+)")
_problem = partial(Problem, "digests")


def check_digests(files: SiteFiles, result: Verification) -> None:
    for path in files.irregular:
        if path not in KEPT_NAMES:
            message = "It is a link or special file, or its name is unsafe or repeated."
            result.problems.append(_problem(path, message))
    name = checksums_path(files)
    with suppress(UnreadableFileError):
        # Of the list as it was published, so that every copy of an edition gives the same.
        result.checksums = sha256(with_lf(files.read(name))).hexdigest()
    if (listed := _listed(files, name, result)) is not None:
        _compare(files, listed, name, result)
        result.remarks += _advice(result, listed)
    if files.container:
        _check_bag(files, files.container, listed, result)


def _check_bag(
    files: SiteFiles, bag: SiteFiles, listed: Mapping[str, str] | None, result: Verification
) -> None:
    if not {"bagit.txt", MANIFEST, TAG_MANIFEST} & {*bag.paths}:
        _compare(bag, {}, CHECKSUMS, result)
        return
    if (tags := _listed(bag, TAG_MANIFEST, result)) is not None:
        _compare(bag, tags, TAG_MANIFEST, result)
    if (payload := _listed(bag, MANIFEST, result)) is not None and listed is not None:
        # The files have been compared with one list already, so it is enough to compare the lists.
        expected = {**listed, CHECKSUMS: result.checksums}
        if PAYLOAD + SIGNATURE in payload:
            with suppress(UnreadableFileError):
                expected[SIGNATURE] = sha256(with_lf(files.read(SIGNATURE))).hexdigest()
        if payload != {PAYLOAD + path.replace("%", "%25"): d for path, d in expected.items()}:
            message = f"The bag's manifest disagrees with {CHECKSUMS}."
            result.problems.append(_problem(MANIFEST, message))


def _listed(files: SiteFiles, name: str, result: Verification) -> dict[str, str] | None:
    try:
        lines = files.read(name).decode("utf-8-sig", errors="replace").split("\n")
    except UnreadableFileError:
        message = "It is missing or unreadable, so no file can be compared with it."
        result.problems.append(_problem(name, message))
        return None
    listed: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        entry = _LINE.fullmatch(line.removesuffix("\r"))
        if entry and entry[2] not in listed:
            listed[entry[2]] = entry[1].lower()
        elif line.strip():
            message = f"Line {number} is not a digest and a path, or repeats a path."
            result.problems.append(_problem(name, message))
    return listed


def _compare(files: SiteFiles, listed: Mapping[str, str], name: str, result: Verification) -> None:
    # A file system may store a name's accents apart from their letters.
    wanted = {normalize("NFC", path): digest for path, digest in listed.items()}
    missing = wanted.keys() - {normalize("NFC", path) for path in files.paths}
    faults = dict.fromkeys(missing - {DROPPED}, f"Missing: {name} lists it.")
    skipped, converted = [], []
    for path in files.paths:
        if (digest := wanted.get(normalize("NFC", path))) is None:
            if is_skipped(files, path):
                is_checked = "signature" in result.covered and path == result.signature.path
                skipped += [] if is_checked else [path]
            elif path != name:
                faults[path] = f"Extra: {name} does not list it."
        elif _has_digest(files, path, digest):
            continue
        elif _had_digest(files, path, digest):
            converted.append(path)
        else:
            faults[path] = f"Changed: its digest is not the one in {name}."
    result.problems += (_problem(path, faults[path]) for path in sorted(faults))
    if skipped:
        result.remarks.append(f"Not part of the edition, and skipped: {some(skipped)}.")
    if DROPPED in missing:
        result.remarks.append(f"{DROPPED} is missing. It is empty, and hosts do not serve it.")
    if converted:
        result.remarks.append(
            f"The same but for their line ends, which Git can change: {some(converted)}."
        )


def _has_digest(files: SiteFiles, path: str, digest: str) -> bool:
    try:
        return files.digest(path) == digest
    except UnreadableFileError:
        return False


def _had_digest(files: SiteFiles, path: str, digest: str) -> bool:
    try:
        content = files.read(path)
    except UnreadableFileError:
        return False
    return is_text(content) and digest in earlier_digests(io.BytesIO(content))


def _advice(result: Verification, listed: Mapping[str, str]) -> Iterator[str]:
    """Name the likely cause where the problems have a known pattern."""
    faults = {problem.path: problem.message.partition(":")[0] for problem in result.problems}
    pages = [path for path in listed if path.endswith(".html")]
    if pages and all(faults.get(path) == "Changed" for path in pages):
        yield (
            "Every page has changed. A host may rewrite pages, as Netlify does with Pretty URLs "
            "on, and so does `wget --convert-links`. Verify an unaltered copy, such as the zip."
        )
    if faults.get("search/index.js") == "Missing":
        yield (
            "A copy made by following links lacks the files that only scripts load. "
            f"Fetch each file that {CHECKSUMS} lists."
        )
