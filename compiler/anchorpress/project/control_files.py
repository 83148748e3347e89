"""Find and read the settings and the ledger. Any error stops the run: a guess could leak text."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from pathlib import Path
from typing import TypeVar

import msgspec

from anchorpress.parsing.comments.in_yaml import strip_value_comments
from anchorpress.parsing.yaml_values import Value, YamlError, parse_yaml
from anchorpress.project.conflict_copies import original_of
from anchorpress.project.folder import Folder, UnreadableError, read_text
from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError

T = TypeVar("T")
_ENDINGS = ("yml", "yaml", "yml.txt", "yaml.txt", "yml.md", "yml.yml", "json", "toml")


def find_control_file(folder: Folder, name: str, lookalikes: Iterable[str] = ()) -> Path | None:
    """The file, or None. A file with a similar name is an error, as it would be ignored."""
    if name in folder.links:
        raise AnchorpressError(f"{name} is a symbolic link, which is never followed.")
    advice = f"Merge it into {name}, and delete it." if name in folder else f"Rename it to {name}."
    at_root = [path for path in (*folder.paths, *folder.links) if "/" not in path]
    hidden = [file.name for file in folder.root.glob(".*")]  # which the listing leaves out
    near = [path for path in (*at_root, *hidden) if _is_near(path, name)]
    for path in (*near, *lookalikes):
        if path != name:
            raise AnchorpressError(f"{path} looks like {name}, and is not read. {advice}")
    if name in folder.evicted and name not in folder:
        raise AnchorpressError(f"{name} has not been downloaded from iCloud.")
    return folder.location(name) if name in folder else None


def _is_near(path: str, name: str) -> bool:
    """A copy counts too: it may hold the stricter version."""
    stem, _, ending = original_of(path).lower().removeprefix(".").partition(".")
    meant = name.removesuffix(".yml")
    variant = stem.startswith((f"{meant}-", f"{meant}_"))  # for `--config`
    if ending not in _ENDINGS or variant or path.startswith("._"):
        return False
    return SequenceMatcher(None, stem, meant).ratio() >= 0.85


def read_control_file(file: Path) -> Value:
    try:
        value, repeated = parse_yaml(read_text(file, file.name, limits.YAML_BYTES))
        value = strip_value_comments(value)
    except UnreadableError as error:
        raise AnchorpressError(f"{file.name} {error}.") from error
    except YamlError as error:
        raise AnchorpressError(f"{file.name}:{error.line}: not valid YAML: {error}.") from error
    except limits.LimitError as error:
        raise error.at(file.name) from None
    for key, first_line, line in map(msgspec.structs.astuple, repeated):
        raise AnchorpressError(f"{file.name}:{line}: `{key}` is already set on line {first_line}.")
    return value


def convert(value: Value, target: type[T], name: str) -> T:
    try:
        return msgspec.convert(value.plain(), target, strict=False)
    except msgspec.ValidationError as error:
        raise AnchorpressError(f"{name}:{value.line}: {error}.") from error
