"""Helpers for reading the control files: instance, policy, people, ledger and lock."""

from typing import TypeVar

import msgspec

from anchorpress.parsing.frontmatter import first_repeat
from anchorpress.parsing.yaml_values import ABSENT, Value, YamlError, parse_yaml
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.support import limits

T = TypeVar("T")


class ControlError(Exception):
    """A control file is unreadable or invalid. This is reported as a finding."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class Closed(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A mapping that rejects unknown keys, since a typo could silently drop a restriction."""


def control_text(folder: Folder, path: str, limit: int = limits.YAML_BYTES) -> str | None:
    """None if the file is absent. Raises if it exists but is unreadable or misnamed."""
    if folder.is_behind_link(path):
        raise ControlError("The file is behind a symbolic link, which is never followed.")
    if path.endswith(".yaml"):
        stem = path.removesuffix(".yaml").rstrip("s")
        near = {f"{stem}{s}{end}" for s in ("", "s") for end in (".yaml", ".yml", ".yaml.txt")}
        for other in (*folder.under(".ksor"), *folder.links):
            if other != path and other.lower() in near:
                raise ControlError(f"{other} is not read under that name. Rename it to {path}.")
    try:
        return folder.text(path, limit) if path in folder else None
    except UnreadableError as error:
        raise ControlError(f"The file {error}.") from error


def control_yaml(text: str | None, path: str) -> Value:
    try:
        value, repeated = parse_yaml(text) if text else (ABSENT, [])
    except YamlError as error:
        raise ControlError(f"The file is not valid YAML: {error}.", error.line) from error
    except limits.LimitError as error:
        raise error.at(path) from None
    if problem := first_repeat(repeated):
        raise ControlError(problem.message, problem.line)
    return value


def typed(value: Value, target: type[T]) -> T:
    try:
        return msgspec.convert(value.plain(), target, strict=False)
    except msgspec.ValidationError as error:
        raise ControlError(f"{error}.", value.line) from error


def refuse_other_keys(value: Value, known: tuple[str, ...]) -> None:
    for key, inner in value.mapping.items():
        if key not in known:
            raise ControlError(f"`{key}` is not one of the keys {', '.join(known)}.", inner.line)
