"""Run Typst on the files of `theme/pdf/`. No other module uses Typst.

It works in a new folder with those files and the data that it is given, and can read no other.
It starts threads, so it must not be used in a forked process.
"""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module, resources
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from anchorpress.support.errors import AnchorpressError

if TYPE_CHECKING:
    import typst


class TypesettingError(AnchorpressError):
    pass


def require_typesetter() -> None:
    try:
        import_module("typst")
    except ImportError as error:
        raise AnchorpressError(
            "--pdf needs Typst. Install Anchorpress with its `pdf` extra."
        ) from error


def font_families(*, system: bool) -> list[str]:
    return _fonts(system).families()


class Typesetter:
    """Each method takes the name of a file in `theme/pdf/`, and whether to use system fonts."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def give(self, name: str, data: object) -> None:
        content = data if isinstance(data, bytes) else msgspec.json.encode(data)
        (self._folder / name).write_bytes(content)

    def answer(self, main: str, *, system: bool) -> Any:
        """The value that the file labels `<answer>`."""
        with _errors():
            return json.loads(self._compiler(main, system).eval("query(<answer>).first().value"))

    def pdf(self, main: str, *, system: bool, conforming: bool = True) -> bytes:
        """It is tagged either way. Only a `conforming` one is checked, and claims PDF/UA-1."""
        with _errors():
            compiler = self._compiler(main, system)
            content = compiler.compile(format="pdf", pdf_standards=["ua-1"] if conforming else [])
        assert isinstance(content, bytes)
        return content

    def _compiler(self, main: str, system: bool) -> "typst.Compiler":
        import typst

        return typst.Compiler(self._folder / main, self._folder, _fonts(system))


@contextmanager
def typesetter() -> Iterator[Typesetter]:
    with tempfile.TemporaryDirectory() as name:
        made = Typesetter(Path(name).resolve())
        for file in (resources.files("anchorpress.theme") / "pdf").iterdir():
            made.give(file.name, file.read_bytes())
        yield made


@contextmanager
def _errors() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:  # as which it raises all its own
        raise TypesettingError(getattr(error, "message", str(error))) from error


@cache
def _fonts(system: bool) -> "typst.Fonts":
    import typst

    return typst.Fonts(include_system_fonts=system)
