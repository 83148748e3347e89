"""Mend a vault, and check what remains."""

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from anchorpress.commands.fix.plan import Fix, plan_fixes
from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.write import exclusive, write
from anchorpress.formats.registry import choose_format, list_folder
from anchorpress.formats.vault import VAULT
from anchorpress.pipeline import Checked, check_vault
from anchorpress.project.options import CheckOptions
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError


class Fixed(NamedTuple):
    fixes: list[Fix]
    changes: Changes
    remaining: Checked


def fix_vault(vault: Path, options: CheckOptions, *, apply: bool) -> Fixed:
    """No fix depends on a script, so scripts run only in the last check, of the result."""
    if (known := choose_format(list_folder(vault), options.format)) is not VAULT:
        raise AnchorpressError(
            f"{vault} has the format “{known.title}”. Only a {VAULT.title} can be mended with"
            " --fix. Nothing was written."
        )
    memo = Memo()

    def check(unsaved: Mapping[str, bytes | None]) -> Checked:
        return check_vault(vault, replace(options, computations=False, unsaved=unsaved), memo)

    with exclusive(vault) if apply else nullcontext():
        changes = Changes(list_folder(vault))
        fixes = plan_fixes(changes, check)
        if apply:
            write(changes)
    unsaved = {} if apply else changes.unsaved
    return Fixed(fixes, changes, check_vault(vault, replace(options, unsaved=unsaved), memo))
