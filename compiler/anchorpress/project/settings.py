"""`anchorpress.yml`: each setting's type and default."""

import difflib
import re
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from anchorpress.model.nodes import Level
from anchorpress.parsing.yaml_values import Value
from anchorpress.project.control_files import ControlFile, find_control_file
from anchorpress.project.folder import Folder

SETTINGS = "anchorpress.yml"
LANGUAGE_TAG = r"^[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*$"

_Words = Annotated[str, Meta(pattern=r"\S", description="some words")]
_Colour = Annotated[
    str, Meta(pattern=r"^#[0-9A-Fa-f]{6}\Z", description='a colour such as "#1a4f7a"')
]
_Link = Annotated[
    str,
    Meta(
        pattern=r"^(?:https?://|mailto:)\S+\Z",
        description="an address that starts with https:// or mailto:",
    ),
]
_Address = Annotated[
    str, Meta(pattern=r"^https?://[^\s<>\"]+\Z", description="an address that starts with https://")
]
_Mail = Annotated[
    str,
    Meta(
        pattern=r"^(?:mailto:)?[^\s@<>()\[\],;:\\\"]+@[\w-]+(?:\.[\w-]+)+\Z",
        description="one e-mail address, such as audit@example.org",
    ),
]
_Language = Annotated[str, Meta(pattern=LANGUAGE_TAG, description="a tag such as en or de-CH")]
_Share = Annotated[float, Meta(ge=0, le=1, description="a number from 0 to 1, written as 0.5 is")]


class _Strict(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    pass


class Waiver(_Strict, frozen=True):
    code: str
    reason: _Words
    path: str | None = None  # a pattern; without one, the waiver holds for the whole vault
    text: _Words | None = None  # narrows it to the query about one figure, quotation or block ID


class Colours(_Strict, frozen=True):
    primary: _Colour | None = None
    accent: _Colour | None = None


class LegalLink(_Strict, frozen=True):
    label: _Words
    url: _Link


class Settings(_Strict, frozen=True):
    title: str | None = None
    description: str | None = None
    summary: _Words | None = None
    authors: list[_Words] = []
    publisher: _Words | None = None
    edition: _Words | None = None
    contact: _Mail | None = None
    paper: Literal["a4", "letter"] = "a4"
    language: _Language = "en"
    url: _Address | None = None
    chapters: list[str] | None = None
    sources: Level | None = None  # None leaves the choice to the format
    disclose: dict[str, Level] = {}
    facsimiles: Literal["none", "snips", "files"] = "none"
    release: list[str] = []
    audiences: dict[str, str] = {}
    min_coverage: _Share = 0.5
    allow: list[Waiver] = []
    logo: str | None = None
    colours: Colours = Colours()
    footer: str | None = None
    legal: list[LegalLink] = []
    templates: str | None = None
    extra_css: list[str] = []
    citation_style: _Words | None = None


_KEYS = [field.encode_name for field in structs.fields(Settings)]
# Left empty, these would fall back to a default that publishes more than the author may intend.
_NEVER_EMPTY = ("chapters", "sources")
_LISTS = ("authors", "chapters", "release", "allow", "legal", "extra-css")


def vault_id(text: str) -> str:
    """An ID however it was copied: as a link, as a file name, or with Windows separators."""
    text = text.strip().removeprefix("[[").removesuffix("]]").replace("\\", "/")
    return re.sub(r"\.md(?=#|$)", "", text.removeprefix("./"))


def settings_file(folder: Folder, config: Path | None = None) -> ControlFile | None:
    file = config or find_control_file(folder, SETTINGS)
    unsaved = None if config else folder.unsaved_text(SETTINGS)
    return ControlFile(file, _KEYS, unsaved) if file else None


def read_settings(file: ControlFile | None) -> Settings:
    if file is None or file.value.data is None:
        return Settings()
    if not isinstance(file.value.data, dict):
        message = "The file must be a mapping of settings to values."
        raise file.error(file.value.line, message, "Write each setting as `key: value`.")
    values = {}
    for key, value in file.value.data.items():
        _validate(key, value, file)
        values[key] = Value(value.items, value.line) if key in _LISTS else value
        if key == "paper" and isinstance(value.data, str):  # A4 is how it is usually written
            values[key] = Value(value.data.lower(), value.line)
    return file.typed(Value(values, 1), Settings, "The file")


def _validate(key: str, value: Value, file: ControlFile) -> None:
    if key not in _KEYS:
        # `unreleased` or `exclude-chapters` is no slip for its opposite.
        alike = [name for name in _KEYS if name[0] == key[:1].lower()]
        near = difflib.get_close_matches(key.lower(), alike, n=1, cutoff=0.8)
        advice = f"Did you mean `{near[0]}`?" if near else f"The settings are: {', '.join(_KEYS)}."
        raise file.error(value.line, f"`{key}` is not a setting.", advice)
    if key in _NEVER_EMPTY and value.data != [] and not value.items:
        raise file.no_value(key, value.line)
    if key in _LISTS:
        file.refuse_run_in_items(key)
    required = list(value.mapping.items())
    for item in value.items if key == "allow" else ():  # without them, a waiver covers more
        required += [pair for pair in item.mapping.items() if pair[0] in ("path", "text")]
    for name, inner in required:
        if inner.data is None:
            raise file.no_value(name, inner.line)
