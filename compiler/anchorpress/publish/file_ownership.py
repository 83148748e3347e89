"""List an output folder's files, and tell a build's files from the owner's and the system's."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from anchorpress.support.line_ends import earlier_digests
from anchorpress.support.long_paths import unlimited

CHECKSUMS = "SHA256SUMS"
SIGNATURE = f"{CHECKSUMS}.sig"

_SUFFIXES = ("asc", "gpg", "minisig", "p7s", "sig", "sign", "sigstore", "sigstore.json")
SIGNATURES = frozenset(f"{CHECKSUMS}.{suffix}" for suffix in _SUFFIXES)
KEPT_NAMES = frozenset({"CNAME", ".git", ".gitattributes", f"{CHECKSUMS}.pem", *SIGNATURES})


def is_kept(path: str) -> bool:
    """Whether a site-relative path belongs to the site's owner, and not to a build."""
    return path.partition("/")[0] in KEPT_NAMES


def is_junk(path: str) -> bool:
    """Whether a file manager left this file merely by showing or copying the folder."""
    name = path.rpartition("/")[2]
    return name in {".DS_Store", "Thumbs.db", "desktop.ini"} or name.startswith("._")


def site_files(site: Path) -> Iterator[str]:
    """Every file but the owner's, as a site-relative path. Links are listed, not followed."""
    prefixes = [""]
    while prefixes:
        prefix = prefixes.pop()
        with os.scandir(unlimited(site / prefix)) as entries:
            for entry in entries:
                path = prefix + entry.name
                if path in KEPT_NAMES:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    prefixes.append(path + "/")
                else:
                    yield path


def checksum_file(digests: Mapping[str, str]) -> bytes:
    """Hex digests by path, sorted, as `sha256sum -c` reads them."""
    return "".join(f"{digests[path]}  {path}\n" for path in sorted(digests)).encode()


def is_as_listed(site: Path, path: str, checksums: bytes) -> bool:
    """Whether a text file is what the build wrote, also after Git has given it CRLF line ends."""
    with (site / path).open("rb") as file:
        lines = {f"{digest}  {path}".encode() for digest in earlier_digests(file)}
    return not lines.isdisjoint(checksums.splitlines())


def listed_paths(content: bytes) -> set[str]:
    """The paths in a checksum file, also after Git has given it CRLF line ends."""
    return {line.partition(b"  ")[2].decode(errors="replace") for line in content.splitlines()}
