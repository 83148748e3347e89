"""`anchorpress.yml`: each setting's type and default."""

import difflib
import re
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

from anchorpress.model.nodes import Level
from anchorpress.parsing.yaml_values import Value
from anchorpress.project.control_files import convert, find_control_file, read_control_file
from anchorpress.project.folder import Folder
from anchorpress.support.errors import AnchorpressError

SETTINGS = "anchorpress.yml"
LANGUAGE_TAG = r"^[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*$"

_Words = Annotated[str, Meta(pattern=r"\S")]
_Colour = Annotated[str, Meta(pattern=r"^#[0-9A-Fa-f]{6}\Z")]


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
    url: Annotated[str, Meta(pattern=r"^(?:https?://|mailto:)\S+\Z")]


class Settings(_Strict, frozen=True):
    title: str | None = None
    description: str | None = None
    language: Annotated[str, Meta(pattern=LANGUAGE_TAG)] = "en"
    url: Annotated[str, Meta(pattern=r"^https?://[^\s<>\"]+\Z")] | None = None
    chapters: list[str] | None = None
    sources: Level | None = None  # None leaves the choice to the format
    disclose: dict[str, Level] = {}
    release: list[str] = []
    audiences: dict[str, str] = {}
    min_coverage: Annotated[float, Meta(ge=0, le=1)] = 0.5
    allow: list[Waiver] = []
    logo: str | None = None
    colours: Colours = Colours()
    footer: str | None = None
    legal: list[LegalLink] = []
    templates: str | None = None
    extra_css: list[str] = []


# Left empty, these would fall back to a default that publishes more than the author may intend.
_NEVER_EMPTY = ("chapters", "sources")
_LISTS = ("chapters", "release", "allow", "legal", "extra-css")


def vault_id(text: str) -> str:
    """An ID however it was copied: as a link, as a file name, or with Windows separators."""
    text = text.strip().removeprefix("[[").removesuffix("]]").replace("\\", "/")
    return re.sub(r"\.md(?=#|$)", "", text.removeprefix("./"))


def read_settings(folder: Folder, config: Path | None = None) -> Settings:
    file = config or find_control_file(folder, SETTINGS)
    root = read_control_file(file) if file else None
    if file is None or root is None or root.data is None:
        return Settings()
    if not isinstance(root.data, dict):
        raise AnchorpressError(f"{file.name} must be a mapping of settings to values.")
    values = {}
    for key, value in root.data.items():
        _validate(key, value, f"{file.name}:{value.line}")
        values[key] = Value(value.items, value.line) if key in _LISTS else value
        convert(Value({key: values[key]}, value.line), Settings, file.name)  # to name the line
    return convert(Value(values, 1), Settings, file.name)


def _validate(key: str, value: Value, place: str) -> None:
    known = [field.encode_name for field in structs.fields(Settings)]
    if key not in known:
        # `unreleased` or `exclude-chapters` is no slip for its opposite.
        alike = [name for name in known if name[0] == key[:1].lower()]
        near = difflib.get_close_matches(key.lower(), alike, n=1, cutoff=0.8)
        advice = f"Did you mean `{near[0]}`?" if near else f"The settings are: {', '.join(known)}."
        raise AnchorpressError(f"{place}: `{key}` is not a setting. {advice}")
    empty = [name for name, inner in value.mapping.items() if inner.data is None]
    if key in _NEVER_EMPTY and value.data != [] and not value.items:
        empty = [key]
    for name in ("path", "text") if key == "allow" else ():  # without them, a waiver covers more
        empty += [name for item in value.items if item.mapping.get(name, item).data is None]
    if empty:
        hint = ' Write a colour in quotes, as "#1a4f7a".' if key == "colours" else ""
        raise AnchorpressError(f"{place}: `{empty[0]}` has no value.{hint}")
    if key == "language" and value.data and not re.match(LANGUAGE_TAG, value.text or ""):
        raise AnchorpressError(f"{place}: `language` must be a tag such as en or de-CH.")
    if key == "sources" and value.text not in ("none", "cited", "full"):
        raise AnchorpressError(f"{place}: `sources` must be none, cited or full.")
