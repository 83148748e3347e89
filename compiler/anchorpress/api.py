"""The Python API. What stands here is kept in every later release, so it offers little.

The compiler is imported only by the functions that run it: to load a bundle needs none of it.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from anchorpress.bundle.reading import Bundle, load_bundle
from anchorpress.bundle.schema import Edge, Node
from anchorpress.bundle.schema import FindingRecord as Finding
from anchorpress.model import findings as internal
from anchorpress.project.options import BuildOptions, CheckOptions
from anchorpress.support.errors import AnchorpressError

__all__ = [
    "AnchorpressError",
    "BuildResult",
    "Bundle",
    "CheckResult",
    "Edge",
    "Finding",
    "Node",
    "Problem",
    "SignResult",
    "VaultError",
    "VerifyResult",
    "build_site",
    "check_vault",
    "load_bundle",
    "sign_site",
    "verify_site",
]

_Path = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class CheckResult:
    """`findings` are those that no waiver covers, by file and line."""

    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        """Whether no finding is an error."""
        return all(finding.severity != "error" for finding in self.findings)


@dataclass(frozen=True, kw_only=True)
class BuildResult:
    """A site that was written. A draft's `findings` may include errors."""

    site: Path
    build_id: str
    findings: tuple[Finding, ...]
    removed_signatures: tuple[Path, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SignResult:
    """A site that was signed, and the key's fingerprint as `ssh-keygen -l` gives it."""

    site: Path
    fingerprint: str


@dataclass(frozen=True, kw_only=True)
class Problem:
    """One way in which a site fails a check of `verify_site`."""

    check: str
    path: str
    message: str


@dataclass(frozen=True, kw_only=True)
class VerifyResult:
    """`signature` is "absent", "unchecked", "good" or "bad". Only a good one has a fingerprint."""

    problems: tuple[Problem, ...]
    remarks: tuple[str, ...]
    signature: str
    fingerprint: str | None

    @property
    def ok(self) -> bool:
        """Whether the site passed every check."""
        return not self.problems


class VaultError(AnchorpressError):
    """Errors in the vault stopped a build. Nothing was written."""

    def __init__(self, message: str, findings: tuple[Finding, ...] = ()) -> None:
        super().__init__(message)
        self.findings = findings


def check_vault(
    vault: _Path,
    *,
    computations: bool | None = None,
    config: _Path | None = None,
    source_format: str | None = None,
) -> CheckResult:
    """Validate a vault, as `anchorpress check` does.

    The vault's scripts are not sandboxed. They run with `computations=True`; with None, only if
    the user trusts the folder or has set ANCHORPRESS_COMPUTATIONS=1. No question is asked.
    """
    from anchorpress import pipeline

    options = CheckOptions(computations=computations, config=_file(config), format=source_format)
    with _plain_errors():
        checked = pipeline.check_vault(_folder(vault), options)
    return CheckResult(findings=_public(checked.findings))


def build_site(
    vault: _Path,
    output: _Path,
    *,
    audience: str | None = None,
    computations: bool | None = None,
    config: _Path | None = None,
    draft: bool = False,
    min_status: str | None = None,
    source_format: str | None = None,
) -> BuildResult:
    """Validate a vault and publish it, as `anchorpress build` does.

    `output` is a new or empty folder, or an earlier site, which is replaced. Raises `VaultError`
    where findings stop the build. Scripts are run as in `check_vault`.
    """
    from anchorpress import pipeline
    from anchorpress.model.packed_edition import PackedEdition
    from anchorpress.publish import write_site

    options = BuildOptions(
        audience=audience,
        computations=computations,
        config=_file(config),
        draft=draft,
        min_status=min_status,
        format=source_format,
    )
    with _plain_errors():
        root, site = _folder(vault), Path(output)
        write_site.check_destinations(root, site, options)
        compiled = pipeline.compile_vault(root, options)
        findings = _public(compiled.findings)
        if compiled.edition is None:
            codes = ", ".join(sorted({f.code for f in findings if f.severity == "error"}))
            raise VaultError(f"Nothing was built, since {root} has errors: {codes}.", findings)
        packed = PackedEdition(compiled.edition)
        del compiled
        edition = packed.unpacked()
        written = write_site.write_site(edition, site, root, options)
    return BuildResult(
        site=site,
        build_id=written.build_id,
        findings=findings,
        removed_signatures=tuple(written.stale_signatures),
    )


def sign_site(site: _Path, key: _Path, *, passphrase: str | None = None) -> SignResult:
    """Sign a site or its zip with the SSH private key in a file, as `anchorpress sign` does."""
    from anchorpress.commands import sign

    def given_passphrase() -> str:
        if passphrase is None:
            raise AnchorpressError(f"The key {os.fspath(key)} has a passphrase: pass it.")
        return passphrase

    with _plain_errors():
        signed = sign.sign_site(Path(site), Path(key), given_passphrase)
    return SignResult(site=Path(site), fingerprint=signed.key.fingerprint)


def verify_site(
    site: _Path, *, key: _Path | None = None, signature: _Path | None = None
) -> VerifyResult:
    """Check a site's folder or zip, as `anchorpress verify` does without `--vault`.

    With `key`, the file of an SSH public key or of allowed signers, it must be signed by that key.
    """
    from anchorpress.commands.verify import report, run

    if signature is not None and key is None:
        raise AnchorpressError("A signature can only be checked against a key: pass one.")
    with _plain_errors():
        result = run.verify_site(
            Path(site),
            key=None if key is None else Path(key),
            signature=None if signature is None else Path(signature),
        )
    return VerifyResult(
        problems=tuple(Problem(**problem._asdict()) for problem in result.problems),
        remarks=tuple(report.as_json(result)["remarks"]),
        signature=result.signature.state,
        fingerprint=result.signature.fingerprint if result.signature.state == "good" else None,
    )


def _folder(vault: _Path) -> Path:
    if not os.path.isdir(vault):
        raise AnchorpressError(f"There is no folder at {os.fspath(vault)!r}.")
    return Path(vault)


def _file(config: _Path | None) -> Path | None:
    if config is not None and not os.path.isfile(config):
        raise AnchorpressError(f"There is no settings file at {os.fspath(config)!r}.")
    return None if config is None else Path(config)


def _public(findings: Iterable[internal.Finding]) -> tuple[Finding, ...]:
    return tuple(
        Finding(
            code=f.code, severity=f.severity, path=f.path, line=f.line, message=f.message, fix=f.fix
        )
        for f in findings
    )


@contextmanager
def _plain_errors() -> Iterator[None]:
    """Whatever ends a command with status 2 is one kind of exception here."""
    try:
        yield
    except OSError as error:
        raise AnchorpressError(str(error)) from error
