"""A vault with edits that are not yet planned for writing, read as `check` would read it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Concatenate, ParamSpec

from anchorpress.commands.editing.text import UneditableError
from anchorpress.commands.writing.changes import Changes
from anchorpress.formats.registry import HIDDEN_CONTENT
from anchorpress.formats.vault.layout import CONTENT_FOLDERS, LAYOUT
from anchorpress.formats.vault.link.graph import build_graph
from anchorpress.formats.vault.link.vault import LinkedVault, link_vault
from anchorpress.formats.vault.read.files import read_vault
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.model.graph import Graph
from anchorpress.project.folder import Folder
from anchorpress.project.ledger import Withdrawal, ledger_file, read_ledger
from anchorpress.project.settings import Settings, read_settings, settings_file
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError

P = ParamSpec("P")


class State:
    """One state of the vault. No script runs, and no original is opened."""

    def __init__(self, folder: Folder, memo: Memo) -> None:
        self.folder, self._memo = folder, memo
        self.settings: Settings = read_settings(settings_file(folder))
        files = read_vault(folder, memo, manifest=False)
        self.vault: LinkedVault = link_vault(files, memo, self.settings.title)

    @cached_property
    def ledger(self) -> dict[str, Withdrawal]:
        entries = read_ledger(ledger_file(self.folder, [LAYOUT]))
        return {self.vault.files.library.resolved(name): entry for name, entry in entries.items()}

    @cached_property
    def graph(self) -> Graph:
        return build_graph(self.vault, {}, self.ledger, self._memo)[0]

    def note(self, name: str) -> VaultNote:
        return self.vault.notes[name].note


class WorkingCopy:
    """Edits may come in any order. `finish` hands them on from the lowest layer up."""

    def __init__(self, changes: Changes, memo: Memo) -> None:
        self._changes, self._memo = changes, memo
        self._contents: dict[str, bytes | None] = {}  # None to remove the file
        self._last: set[str] = set()
        self._state: State | None = None

    def read(self) -> State:
        if self._state is None:
            unsaved = {**self._changes.unsaved, **self._contents}
            folder = Folder(self._changes.folder.root, HIDDEN_CONTENT, unsaved)
            self._state = State(folder, self._memo)
        return self._state

    def content(self, path: str) -> bytes:
        return self._contents.get(path) or self._changes.content(path)

    def exists(self, path: str) -> bool:
        return path in self._contents or self._changes.exists(path)

    def put(self, path: str, content: bytes | None) -> None:
        self._contents[path], self._state = content, None

    def edit(
        self,
        path: str,
        change: Callable[Concatenate[bytes, P], bytes],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        with editing(path):
            content = change(self.content(path), *args, **kwargs)
        if content != self.content(path):
            self.put(path, content)

    def write_last(self, path: str) -> None:
        """For the file by which a second run knows that the first one finished."""
        self._last.add(path)

    def finish(self) -> None:
        for path in sorted(self._contents, key=self._turn):
            if (content := self._contents[path]) is None:
                self._changes.remove(path)
            else:
                self._changes.put(path, content)

    def _turn(self, path: str) -> tuple[bool, bool, int]:
        layers = (n for n, folder in enumerate(CONTENT_FOLDERS) if path.startswith(folder))
        return self._contents[path] is None, path in self._last, next(layers, len(CONTENT_FOLDERS))


@contextmanager
def editing(path: str) -> Iterator[None]:
    try:
        yield
    except UneditableError as error:
        raise AnchorpressError(
            f"{path} is written in a way that leaves no safe place for the change. Mend what"
            " `anchorpress check` reports in it, or write it more plainly. Nothing was written."
        ) from error
