"""The SHA256SUMS file."""

from collections.abc import Mapping


def checksum_file(digests: Mapping[str, str]) -> bytes:
    """Hex digests by path, sorted, as `sha256sum -c` reads them."""
    return "".join(f"{digests[path]}  {path}\n" for path in sorted(digests)).encode()


def listed_paths(content: bytes) -> set[str]:
    """The paths in a checksum file, also after Git has given it CRLF line ends."""
    return {line.partition(b"  ")[2].decode(errors="replace") for line in content.splitlines()}
