"""The files that govern publication. Any defect in one stops the run, since a guess could leak."""

from pathlib import Path
from typing import TypeVar

import msgspec

from anchorpress import limits
from anchorpress.errors import AnchorpressError
from anchorpress.read.copies import original_of
from anchorpress.read.folder import Folder, UnreadableError, read_text
from anchorpress.read.yaml_values import Value, YamlError, parse_yaml

T = TypeVar("T")


def find_control_file(folder: Folder, name: str) -> Path | None:
    """The file, unless it is absent. One that was nearly given the name must not go unread."""
    if name in folder.links:
        raise AnchorpressError(f"{name} is a symbolic link, which is never followed.")
    stem = name.removesuffix(".yml").removesuffix("s")
    endings = (".yml", ".yaml", ".yml.txt")
    near = {f"{stem}{plural}{ending}" for plural in ("", "s") for ending in endings}
    for path in (*folder.paths, *folder.links):
        if "/" in path or path == name:
            continue
        if path.lower() in near:
            raise AnchorpressError(f"{path} is not read under that name. Rename it to {name}.")
        if original_of(path) == name:  # it may hold the stricter version
            raise AnchorpressError(f"{path} looks like a copy of {name}. Merge it, and delete it.")
    if name in folder.evicted and name not in folder:
        raise AnchorpressError(f"{name} has not been downloaded from iCloud.")
    return folder.location(name) if name in folder else None


def read_control_file(file: Path) -> Value:
    try:
        value, repeated = parse_yaml(read_text(file, file.name, limits.YAML_BYTES))
    except UnreadableError as error:
        raise AnchorpressError(f"{file.name} {error}.") from error
    except YamlError as error:
        raise AnchorpressError(f"{file.name}:{error.line}: not valid YAML: {error}.") from error
    except limits.LimitError as error:
        raise error.at(file.name) from None
    for key, first_line, line in map(msgspec.structs.astuple, repeated):
        raise AnchorpressError(f"{file.name}:{line}: `{key}` stands on line {first_line} already.")
    return value


def convert(value: Value, target: type[T], name: str) -> T:
    """Type a value by a schema."""
    try:
        return msgspec.convert(value.plain(), target, strict=False)
    except msgspec.ValidationError as error:
        raise AnchorpressError(f"{name}:{value.line}: {error}.") from error
