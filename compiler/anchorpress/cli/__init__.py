"""The command line. A command only translates arguments and reports results.

Exit status: 0 done, 1 findings or a failed verification, 2 could not run.
"""

import atexit
import gc
import importlib
import os
import sys
from typing import Any

import click

from anchorpress.cli.memory import left_to_the_system
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import printable
from anchorpress.support.version import VERSION

# Each is a module of this package with a `command`, imported only when it is needed.
_COMMANDS = (
    *("init", "add", "find", "ground"),
    *("check", "build", "serve", "trust", "inventory", "explain"),
    *("locate", "review", "promote", "sign", "verify", "diff", "impact", "mcp"),
)


class _CouldNotRun(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except AnchorpressError as error:
            raise _CouldNotRun(printable(str(error))) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            place = f"{os.fsdecode(error.filename)}: " if error.filename else ""
            raise _CouldNotRun(printable(f"{place}{error.strerror or error}")) from error
        except KeyboardInterrupt as error:
            raise _CouldNotRun("Interrupted.") from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="anchorpress")
def anchorpress() -> None:
    """Compile a Grounded Vault into an audit website and a machine-readable bundle."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    # A run makes millions of objects and few cycles. This saves 5% of a build of 10,000 notes.
    gc.set_threshold(1_000_000, 20, 20)
    atexit.register(gc.freeze)  # a last collection is wasted, and takes 5% of a short run
    anchorpress(prog_name="anchorpress", obj=left_to_the_system())
