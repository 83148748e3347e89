"""Find a site's signature, and check it against the keys that the recipient trusts."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.commands.verify.hosts import checksums_path, is_skipped
from anchorpress.commands.verify.result import Problem, SignatureResult, Verification
from anchorpress.publish.archive import TAG_FILES
from anchorpress.publish.file_ownership import CHECKSUMS, SIGNATURE
from anchorpress.publish.ssh.encoding import MOST_BYTES, read_small
from anchorpress.support.line_ends import with_lf

if TYPE_CHECKING:
    from anchorpress.publish.ssh.trusted_keys import TrustedKey


class _RejectedError(Exception):
    """Says why a signature does not count."""


def note_signature(files: SiteFiles, result: Verification) -> None:
    """Without a key. The key that a signature names proves nothing, so it is not even shown."""
    if path := next((path for path, _ in _signatures(files)), None):
        result.signature = SignatureResult("unchecked", path)


def check_signature(files: SiteFiles, key: Path, given: Path | None, result: Verification) -> None:
    """One good signature is enough, since a zip may have one inside and another beside it."""
    from anchorpress.publish.ssh.trusted_keys import read_trusted_keys

    trusted = read_trusted_keys(key)
    found = [(str(given), read_small(given, "signature"))] if given else list(_signatures(files))
    problems = []
    for path, content in found:
        try:
            signer = _signer(content, files, trusted)
        except _RejectedError as rejection:
            problems.append(Problem("signature", path, str(rejection)))
            continue
        made_by = signer.key
        result.signature = SignatureResult(
            "good", path, made_by.kind, made_by.fingerprint, signer.signer
        )
        result.covered["signature"] = f"{made_by}{f' ({signer.signer})' if signer.signer else ''}"
        result.problems += _unsigned_files(files)
        return
    missing = Problem("signature", SIGNATURE, "Missing: the site is not signed.")
    result.problems += problems or [missing]
    one = trusted[0].key if len(trusted) == 1 else None
    result.signature = SignatureResult(
        "bad" if found else "absent",
        found[0][0] if found else None,
        one.kind if one else None,
        one.fingerprint if one else None,
    )
    result.covered["signature"] = f"expected {f'the {one}' if one else f'a key in {key}'}"


def _signatures(files: SiteFiles) -> Iterator[tuple[str, bytes]]:
    """In the site, in the bag around it, and sent along beside a zip or a bag."""
    for holder in filter(None, (files, files.container)):
        for name in (SIGNATURE, SIGNATURE.lower()):
            if name in holder.paths:
                content = b""
                with suppress(UnreadableFileError):
                    content = holder.read(name) if holder.sizes[name] <= MOST_BYTES else content
                yield name if holder is files else f"../{name}", content
    beside = files.location.absolute().parent / SIGNATURE
    if (files.container or files.location.is_file()) and beside.is_file():
        with suppress(OSError), beside.open("rb") as stream:
            yield str(beside), stream.read(MOST_BYTES)


def _signer(content: bytes, files: SiteFiles, trusted: "list[TrustedKey]") -> "TrustedKey":
    from anchorpress.publish.ssh.signature import NAMESPACE, read_signature

    try:
        signature = read_signature(content)
    except ValueError as error:
        raise _RejectedError("It is damaged, or is not an SSH signature.") from error
    if reason := signature.key.unusable():
        raise _RejectedError(f"It was made with {reason}.")
    if not (lines := [each for each in trusted if each.key == signature.key]):
        raise _RejectedError(f"It names another key than the one given: the {signature.key}.")
    if signature.namespace != NAMESPACE:
        raise _RejectedError(
            f"It was made for the namespace “{signature.namespace[:80]}”, and not “{NAMESPACE}”."
        )
    if not (allowed := [each for each in lines if not each.restriction(NAMESPACE)]):
        raise _RejectedError(f"Its key is trusted {lines[0].restriction(NAMESPACE)}.")
    if not any(map(signature.covers, _checksums(files))):
        raise _RejectedError(
            f"It is not a signature of this {CHECKSUMS}: it is of another edition, or the site "
            "was changed after signing."
        )
    return allowed[0]


def _checksums(files: SiteFiles) -> set[bytes]:
    """As it is, and as it was before Git changed its line ends."""
    try:
        content = files.read(checksums_path(files))
    except UnreadableFileError:
        return set()
    return {content, with_lf(content), with_lf(content).replace(b"\n", b"\r\n")}


def _unsigned_files(files: SiteFiles) -> Iterator[Problem]:
    """A bag's own manifests are not signed, so anyone can list another file in them."""
    if bag := files.container:
        for path in bag.paths:
            if path not in TAG_FILES and not is_skipped(bag, path):
                yield Problem("signature", path, "It is outside the site, and is not signed.")
