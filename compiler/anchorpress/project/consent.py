"""Record and look up the user's consent to running a vault's scripts."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

from anchorpress.project.options import Options
from anchorpress.support.errors import AnchorpressError

VARIABLE = "ANCHORPRESS_COMPUTATIONS"
NO_CONSENT = "W-UNTRUSTED"  # the code of the finding when scripts were skipped for lack of it


def may_run(vault: Path, scripts: Sequence[str], options: Options) -> bool:
    """In order of precedence: the option, the environment variable, stored trust, a prompt."""
    if options.computations is not None:
        return options.computations
    if value := os.environ.get(VARIABLE):
        return value == "1"
    return is_trusted(vault) or options.ask(scripts)


def is_trusted(vault: Path) -> bool:
    """Trust covers one folder and none within it: a stranger's vault may be unpacked there."""
    return os.path.isfile(_record(vault)) and not _holds_records(vault)


def trust(vault: Path) -> None:
    record = _record(vault)
    if _holds_records(vault):
        raise AnchorpressError(
            f"{vault} cannot be trusted: it contains {record.parent}, where trust is recorded."
        )
    record.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    record.write_bytes(os.fsencode(vault.resolve()) + b"\n")


def revoke_trust(vault: Path) -> None:
    _record(vault).unlink(missing_ok=True)


def _record(vault: Path) -> Path:
    """One file for each folder, so that two commands never write the same one."""
    import platformdirs  # which only a vault with scripts needs

    name = hashlib.sha256(os.fsencode(vault.resolve())).hexdigest()[:32]
    return platformdirs.user_config_path("anchorpress", appauthor=False) / "trusted" / name


def _holds_records(vault: Path) -> bool:
    """A vault that contains the trust records could mark itself as trusted."""
    return _record(vault).resolve().is_relative_to(vault.resolve())
