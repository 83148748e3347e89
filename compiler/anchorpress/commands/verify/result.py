"""The types that hold the result of a verification."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from anchorpress.bundle.reading import Bundle

Check = Literal[
    "signature", "digests", "schema", "texts", "edges", "statuses", "pages", "sidecars", "vault"
]
CHECKS: tuple[Check, ...] = get_args(Check)


def some(paths: Sequence[str]) -> str:
    """The first few, for a remark."""
    more = f" and {len(paths) - 5:,} more" if len(paths) > 5 else ""
    return ", ".join(paths[:5]) + more


class Problem(NamedTuple):
    check: Check
    path: str
    message: str


class SignatureResult(NamedTuple):
    """The key is the one that the recipient gave: the one that signed, or else the only one."""

    state: Literal["absent", "unchecked", "good", "bad"] = "absent"
    path: str | None = None
    key_type: str | None = None
    fingerprint: str | None = None
    signer: str | None = None  # as an allowed_signers file names them


@dataclass
class Verification:
    """`covered` has each check that could be run, with a count of what it examined."""

    covered: dict[Check, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # what a recipient should know, pass or fail
    signature: SignatureResult = field(default_factory=SignatureResult)
    has_replica: bool = False  # its pages were written again from its bundle
    bundle: Bundle | None = None
    checksums: str | None = None  # the digest of SHA256SUMS, which covers every file
