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

# Each is a module of this package with a `command`, imported only when it is run. Their summaries
# stand here, or `--help` would have to import them all.
_COMMANDS = {
    "init": "Start a vault, or add settings and deployment files to one.",
    "add": "Enter a document, a dataset or bibliographic records.",
    "find": "Search a vault, and print the IDs of what matches.",
    "ground": "Ground a claim in a passage, and set its footnote.",
    "check": "Validate a vault, and report every finding.",
    "build": "Validate a vault, and publish it as a website with its bundle.",
    "serve": "Preview the site, and update it after each edit.",
    "trust": "Let this vault's scripts run without asking.",
    "inventory": "List the sources, with their processing status and coverage.",
    "explain": "Say what a finding's code means.",
    "locate": "Compare each passage and quotation with its original.",
    "review": "Have a model or a person judge claims against their evidence.",
    "promote": "Raise each note's status as far as its checks allow.",
    "sign": "Sign a site, so that recipients can tell who published it.",
    "verify": "Check that a site agrees with its digests and its bundle.",
    "diff": "Report what changed between two editions.",
    "impact": "List the sentences that would lose support without a source.",
    "mcp": "Serve a built site to an MCP client.",
}


class _CouldNotRun(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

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
