"""Ask the user whether a vault's scripts may run."""

import sys
from collections.abc import Sequence

import click

from anchorpress.support.printing import one_line


def on_terminal() -> bool:
    """Whether there is somebody to ask."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


class ConsentPrompt:
    """Asked only on a terminal. A yes covers the scripts that it named, until the command ends."""

    def __init__(self) -> None:
        self._allowed: set[str] = set()
        self._refused = False

    def __call__(self, scripts: Sequence[str]) -> bool:
        if self._refused or not on_terminal():
            return False
        if new := [script for script in scripts if script not in self._allowed]:
            click.echo("This vault has scripts, which would run with your permissions:", err=True)
            for script in new:
                click.echo(f"  {one_line(script)}", err=True)
            click.echo("To allow them permanently, use `anchorpress trust`.", err=True)
            try:
                self._refused = not click.confirm("Run them now?", err=True)
            except click.Abort as abort:
                raise KeyboardInterrupt from abort
            self._allowed.update(new)
        return not self._refused
