"""Refuse edits that would give a vault an error which it does not have yet."""

from collections import Counter
from collections.abc import Mapping

from anchorpress.pipeline import Checked
from anchorpress.support.errors import AnchorpressError


def refuse_new_errors(before: Checked, after: Checked, advice: Mapping[str, str]) -> None:
    """Errors are counted by code and file, since an edit moves their lines. `advice` is by code."""
    old, new = (
        Counter((f.code, f.path) for f in checked.defects if f.severity == "error")
        for checked in (before, after)
    )
    gained, known = new - old, {(f.code, f.path, f.message) for f in before.defects}
    if errors := [f for f in after.defects if (f.code, f.path) in gained]:
        error = min(errors, key=lambda f: (f.code, f.path, f.message) in known)
        raise AnchorpressError(
            f"Nothing was written, since it would raise {error.code} in {error.path}:"
            f" {error.message} {advice.get(error.code, error.fix)}"
        )
