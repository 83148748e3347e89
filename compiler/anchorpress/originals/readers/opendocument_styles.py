"""Work out how an OpenDocument element is shown, from its style and those above that."""

import re
from collections.abc import Iterator

from anchorpress.originals.document import Role
from anchorpress.originals.readers.package import Element, attribute, name_of
from anchorpress.originals.readers.style_names import role_of_style
from anchorpress.originals.readers.transcript import LOWERED, RAISED, STRUCK, shifted

Settings = dict[str, str]

_PERCENT = re.compile(r"-?\d+(?:\.\d+)?")
_LEAST_SHIFT = 10  # percent of the type's size


class Styles:
    """Of one part. The automatic styles of two parts may have the same names."""

    def __init__(self, common: Element, own: Element) -> None:
        fonts = (*common.iterfind("{*}font-face-decls/*"), *own.iterfind("{*}font-face-decls/*"))
        self._fonts = {attribute(font, "name"): attribute(font, "font-family") for font in fonts}
        styles = [*common.iterfind("{*}styles/*"), *own.iterfind("{*}automatic-styles/*")]
        self._styles = {
            (attribute(style, "family") or name_of(style), attribute(style, "name")): style
            for style in styles
        }
        self.outline = common.find("{*}styles/{*}outline-style")
        self._settings: dict[tuple[str, str], Settings] = {}

    def list_style(self, name: str) -> Element | None:
        return self._styles.get(("list-style", name), self._styles.get(("outline-style", name)))

    def settings(self, element: Element, family: str) -> Settings:
        """The attributes of its style and of that style's text properties, without namespaces."""
        key = family, attribute(element, "style-name")
        if key not in self._settings:
            merged: Settings = {}
            for _, style in self._lineage(*key):
                for holder in (style, *style.iterfind(f"{{*}}{_properties(family)}")):
                    merged = {k.rpartition("}")[2]: v for k, v in holder.items()} | merged
            if font := merged.get("font-name"):
                merged["font-family"] = self._fonts.get(font) or font
            self._settings[key] = merged
        return self._settings[key]

    def role(self, paragraph: Element) -> Role | None:
        own = attribute(paragraph, "style-name")
        names = (own, *(name for name, _ in self._lineage("paragraph", own)))
        return next(filter(None, map(role_of_style, names)), None)

    def _lineage(self, family: str, name: str) -> Iterator[tuple[str, Element]]:
        seen = set()
        while (style := self._styles.get((family, name))) is not None and name not in seen:
            seen.add(name)
            yield name, style
            name = attribute(style, "parent-style-name")


def restyled(style: int, settings: Settings) -> int:
    if position := settings.get("text-position"):
        style = shifted(style, _level(position))
    if line := settings.get("text-line-through-style"):
        style = style & ~STRUCK if line == "none" else style | STRUCK
    return style


def _level(position: str) -> int:
    percent = _PERCENT.match(position)
    shift = float(percent[0]) if percent else {"sup": 33, "sub": -33}.get(position[:3], 0)
    return RAISED if shift >= _LEAST_SHIFT else LOWERED if shift <= -_LEAST_SHIFT else 0


def _properties(family: str) -> str:
    return "table-properties" if family == "table" else "text-properties"
