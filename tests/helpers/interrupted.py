"""Stop a writing command after each file that it puts in place."""

import shutil
from itertools import count

from helpers.vaults import files_of, interrupted_after, run


def assert_safe_to_interrupt(vault, *arguments, expect=0):
    """Wherever it stops, a second run gives the files of an unbroken one."""
    start = vault.root.with_name("before-the-command")
    shutil.copytree(vault.root, start)
    run(*arguments, expect=expect)
    whole = files_of(vault.root)
    assert whole != files_of(start)
    for done in count():
        shutil.rmtree(vault.root)
        shutil.copytree(start, vault.root)
        with interrupted_after(done):
            stopped = "Interrupted" in run(*arguments).output
        run(*arguments, expect=expect)
        assert files_of(vault.root) == whole, f"after {done} files"
        if not stopped:
            break
    shutil.rmtree(start)
