"""What `add` is asked to do."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError

# Given a field's name and a proposal, it returns the answer. An empty one leaves the field out.
Ask = Callable[[str, str], str]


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

    def content(self) -> bytes:
        if not self.file.is_file():  # a pipe or a device may never end
            raise AnchorpressError(f"{self.file} is not a regular file.")
        if self.file.stat().st_size > limits.ORIGINAL_BYTES:
            raise limits.too_large("the file", limits.ORIGINAL_BYTES).at(str(self.file))
        return self.file.read_bytes()

    def refuse_options(self, names: tuple[str, ...], reason: str) -> None:
        for name in names:
            if self.metadata.get(name) or getattr(self, name, None):
                raise AnchorpressError(f"--{name} does not apply to {self.file.name}: {reason}.")
