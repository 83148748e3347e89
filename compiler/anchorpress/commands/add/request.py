"""What `add` is asked to do."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from anchorpress.formats.vault.layout import DATASETS, ORIGINALS
from anchorpress.parsing.csv_tables import DELIMITED
from anchorpress.project.folder import UnreadableError, read_text
from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError

# Given a field's name and a proposal, it returns the answer. An empty one leaves the field out.
Ask = Callable[[str, str], str]

_NOT_TEXT = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")
_UNLINKABLE = re.compile(r"[\[\]|#^\\]|%%|<!--|[\x00-\x1f\ufffd]")


@dataclass(frozen=True, kw_only=True)
class Request:
    file: Path
    metadata: Mapping[str, str] = field(default_factory=dict)
    channel: str | None = None
    confidential: bool = False
    pages: str | None = None
    converter: str | None = None
    markdown: Path | None = None
    supersedes: str | None = None
    ask: Ask | None = None

    @property
    def suffix(self) -> str:
        return self.file.suffix.lower()

    @property
    def is_csv(self) -> bool:
        """Such a file is its own dataset, and needs no other original."""
        return self.suffix in DELIMITED

    @property
    def home(self) -> str:
        return DATASETS if self.is_csv else ORIGINALS

    @cached_property
    def content(self) -> bytes:
        _refuse_unless_regular(self.file)
        if self.file.stat().st_size > limits.ORIGINAL_BYTES:
            raise limits.too_large("the file", limits.ORIGINAL_BYTES).at(str(self.file))
        return self.file.read_bytes()

    @cached_property
    def given_text(self) -> str | None:
        return text_in(self.markdown, limits.TEXT_BYTES) if self.markdown else None

    def may_be_kept_at(self, path: str) -> bool:
        """Whether a copy that the vault has there can serve as the source's file."""
        is_in_place = path.startswith(self.home) and path.lower().endswith(self.suffix)
        return is_in_place and not _UNLINKABLE.search(path)

    def refuse_options(self, names: tuple[str, ...], reason: str) -> None:
        for name in names:
            if self.metadata.get(name) or getattr(self, name, None):
                raise AnchorpressError(f"--{name} does not apply to {self.file.name}: {reason}.")


def text_in(file: Path, limit: int) -> str:
    _refuse_unless_regular(file)
    try:
        return read_text(file, str(file), limit)
    except UnreadableError as error:
        raise AnchorpressError(f"{file} {error}. {error.fix}") from error


def plain_line(text: str) -> str:
    """As a note gives it back: composed, and with nothing that YAML or UTF-8 cannot hold."""
    return unicodedata.normalize("NFC", _NOT_TEXT.sub(" ", text).strip())


def _refuse_unless_regular(file: Path) -> None:
    if not file.is_file():  # a pipe or a device may never end
        raise AnchorpressError(f"{file} is not a regular file.")
