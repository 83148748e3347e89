"""Work out the formatting of a Word paragraph or run, from its own settings and its styles."""

from collections.abc import Iterator
from typing import NamedTuple

from anchorpress.originals.document import Role
from anchorpress.originals.readers.package import Element, attribute, name_of, whole_number
from anchorpress.originals.readers.style_names import role_of_style
from anchorpress.originals.readers.transcript import LOWERED, RAISED, STRUCK
from anchorpress.originals.readers.word_markup import is_on, part, value

_LEVELS = {"superscript": RAISED, "subscript": LOWERED}
_SWITCHES = ("vanish", "strike", "dstrike")
_BODY_TEXT = 9  # as an outline level


class Look(NamedTuple):
    style: int
    hidden: bool
    font: str


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else root.findall("{*}style")
        self._by_id = {attribute(style, "styleId"): style for style in styles}
        self._settings: dict[str, dict[str, str]] = {}

    def lineage(self, style_id: str) -> Iterator[tuple[str, Element]]:
        """A style, and then those that it is based on."""
        seen = set()
        while style_id in self._by_id and style_id not in seen:
            seen.add(style_id)
            yield style_id, (style := self._by_id[style_id])
            style_id = value(style, "basedOn")

    def role(self, properties: Element | None, style_id: str) -> Role | None:
        outline = value(properties, "outlineLvl")
        for name, style in self.lineage(style_id):
            named = role_of_style(value(style, "name", name))
            if named and not (outline and named.kind == "heading"):
                return named
            outline = outline or value(part(style, "pPr"), "outlineLvl")
        if not outline:
            return None if style_id in self._by_id else role_of_style(style_id)
        level = whole_number(outline, _BODY_TEXT)
        return Role("heading", level + 1) if level < _BODY_TEXT else None

    def look(self, properties: Element | None, paragraph_style: str) -> Look:
        own = _settings(properties)
        settings = self._of(paragraph_style) | self._of(own.get("rStyle", "")) | own
        struck = settings.get("strike") or settings.get("dstrike")
        style = _LEVELS.get(settings.get("vertAlign", ""), 0) | (STRUCK if struck else 0)
        return Look(style, bool(settings.get("vanish")), settings.get("font", ""))

    def _of(self, style_id: str) -> dict[str, str]:
        if style_id not in self._settings:
            merged: dict[str, str] = {}
            for _, style in self.lineage(style_id):
                merged = _settings(part(style, "rPr")) | merged
            self._settings[style_id] = merged
        return self._settings[style_id]


def _settings(properties: Element | None) -> dict[str, str]:
    settings = {}
    for setting in () if properties is None else properties:
        name = name_of(setting)
        if name in _SWITCHES:
            settings[name] = "on" if is_on(setting) else ""
        elif name in ("vertAlign", "rStyle"):
            settings[name] = attribute(setting, "val")
        elif name == "rFonts" and (font := attribute(setting, "ascii")):
            settings["font"] = font
    return settings
