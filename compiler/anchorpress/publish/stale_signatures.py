"""Decide which signatures of an earlier edition still hold for the one that replaces it."""

from contextlib import suppress
from pathlib import Path

from anchorpress.publish.file_ownership import CHECKSUMS, SIGNATURE, SIGNATURES
from anchorpress.publish.ssh.encoding import read_small
from anchorpress.support.errors import AnchorpressError


def stale_signatures(earlier: Path, checksums: bytes) -> list[str]:
    """The names of those in a site's folder that do not hold for these checksums."""
    unchanged = False
    present = [name for name in sorted(SIGNATURES) if (earlier / name).is_file()]
    with suppress(OSError):
        unchanged = bool(present) and (earlier / CHECKSUMS).read_bytes() == checksums
    stale = []
    for name in present:
        holds = None
        with suppress(AnchorpressError):
            holds = signs(read_small(earlier / name, "signature"), checksums)
        if not (unchanged if holds is None else holds):
            stale.append(name)
    return stale


def is_stale_beside(archive: Path, site: Path) -> bool:
    """A signature beside a zip is outside what a build owns, so it is named and not removed."""
    beside = archive.with_name(SIGNATURE)
    with suppress(AnchorpressError):
        if beside.is_file():
            return signs(read_small(beside, "signature"), (site / CHECKSUMS).read_bytes()) is False
    return False


def signs(signature: bytes, checksums: bytes) -> bool | None:
    """Whether some key signed these checksums. None for a signature that only its tool can read."""
    from anchorpress.publish.ssh.signature import NoSignatureError, read_signature

    try:
        read = read_signature(signature)
    except NoSignatureError:
        return None
    except ValueError:
        return False
    return None if read.key.unusable() else read.covers(checksums)
