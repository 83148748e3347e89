"""Write commands that work when pasted into the shell that started this one."""

import os
from collections.abc import Iterator, Set
from itertools import count
from pathlib import Path

from anchorpress.project.options import Options
from anchorpress.support.command_line import command_line


class Command(str):
    """A line to paste, among lines to read."""


class CommandLines:
    def __init__(self, vault: Path, options: Options, date: str | None) -> None:
        self._vault = os.path.join(os.curdir, vault) if str(vault).startswith("-") else str(vault)
        given = {"--config": options.config, "--from": options.format}
        self._settings = [str(w) for flag, value in given.items() if value for w in (flag, value)]
        # Consent is passed on only where it was given.
        self.consent = ["--computations"] if options.computations else []
        self.date = ["--date", date] if date else []
        self._files: set[str] = set()

    def __call__(self, command: str, *flags: str, path: str = "", settings: bool = True) -> Command:
        selection = ("--path", path) if path else ()
        words = (*command.split(), self._vault, *self._settings * settings, *selection, *flags)
        return Command(command_line(("anchorpress", *words)))

    def in_vault(self, path: str) -> str:
        return os.path.join(self._vault, path)

    def new_file(self, stem: str) -> str:
        """A name that no file has, and that no other command was given."""
        names = (f"{stem}{f'-{n}' if n > 1 else ''}.jsonl" for n in count(1))
        name = next(n for n in names if n not in self._files and not os.path.lexists(n))
        self._files.add(name)
        return name


def covering_prefixes(wanted: Set[str], unwanted: Set[str], within: str) -> list[str]:
    """The fewest prefixes under `within` that select each wanted path and no unwanted one."""
    spoilt = {prefix for path in unwanted for prefix in _prefixes(path, within)}
    widest = (
        next((p for p in _prefixes(path, within) if p not in spoilt), path) for path in wanted
    )
    return sorted(set(widest))


def _prefixes(path: str, within: str) -> Iterator[str]:
    yield within
    yield from (path[: end + 1] for end in range(len(within), len(path)) if path[end] == "/")
