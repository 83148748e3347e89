"""The last good site of a vault, and what is wrong with the vault now."""

import secrets
import threading
from pathlib import Path

from msgspec import Struct

from anchorpress.commands.serve.rendered_files import Snapshot
from anchorpress.pipeline import Compiled, compile_vault
from anchorpress.project.options import BuildOptions
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError

_MOST_SHOWN = 50
_GRAVEST_FIRST = ("error", "warning", "note")


class Shown(Struct, frozen=True):
    severity: str
    code: str
    place: str
    message: str
    excerpt: str | None
    fix: str


class State(Struct, frozen=True):
    """What an open page is told. It reloads when `site` changes."""

    site: str
    stale: bool  # the vault as it stands now could not be built
    summary: str
    findings: tuple[Shown, ...] = ()


class Preview:
    def __init__(self, vault: Path, options: BuildOptions) -> None:
        self._vault, self._options, self._memo = vault, options, Memo()
        self._changed = threading.Condition()
        self.snapshot: Snapshot | None = None
        self.state = State("", True, "Building…")

    def refresh(self) -> Compiled | None:
        """Redo what has changed. None if the vault could not even be checked."""
        try:
            compiled = compile_vault(self._vault, self._options, self._memo)
        except (AnchorpressError, OSError) as error:
            self._announce(self.snapshot, State(self.state.site, True, str(error)))
            return None
        edition = compiled.edition
        # Random, so that a page also reloads when the server has been started again.
        site = secrets.token_hex(8) if edition else self.state.site
        state = State(site, edition is None, compiled.summary(), _shown(compiled))
        self._announce(Snapshot(edition) if edition else self.snapshot, state)
        return compiled

    def current(self) -> tuple[Snapshot | None, State]:
        with self._changed:
            return self.snapshot, self.state

    def state_after(self, known: State | None, seconds: float) -> State:
        """The next state, or the same one again if nothing happens for so long."""
        with self._changed:
            self._changed.wait_for(lambda: self.state is not known, seconds)
            return self.state

    def _announce(self, snapshot: Snapshot | None, state: State) -> None:
        with self._changed:
            self.snapshot, self.state = snapshot, state
            self._changed.notify_all()


def _shown(compiled: Compiled) -> tuple[Shown, ...]:
    excerpt_of = compiled.excerpts()
    findings = sorted(compiled.findings, key=lambda f: _GRAVEST_FIRST.index(f.severity))
    return tuple(
        Shown(
            f.severity,
            f.code,
            ":".join(str(part) for part in (f.path, f.line) if part),
            f.message,
            excerpt_of(f),
            f.fix,
        )
        for f in findings[:_MOST_SHOWN]
    )
