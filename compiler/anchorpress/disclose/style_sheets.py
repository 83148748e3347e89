"""Publish the style sheets that `extra-css` names, with the pictures and fonts that they use.

They pass the gate as notes do: comments are removed, and a withheld picture is refused.
"""

import base64
import hashlib
import posixpath
import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING
from unicodedata import normalize
from urllib.parse import quote, unquote

from anchorpress.disclose.pictures import Pictures
from anchorpress.model.drawings import drawing_in
from anchorpress.model.edition import EXTRA_STYLES
from anchorpress.parsing.markdown.inlines import IMAGE_SUFFIXES
from anchorpress.project.folder import UnreadableError
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.settings import vault_id
from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError

if TYPE_CHECKING:
    from tinycss2.ast import Node as Token

_FONT_SUFFIXES = (".woff2", ".woff", ".ttf", ".otf", ".eot")
_TAKE_ADDRESSES = ("url", "image-set", "-webkit-image-set")  # as strings


def is_design_file(project: LoadedProject, path: str, suffixes: tuple[str, ...]) -> bool:
    """A setting must not publish a source by calling it a logo, a template or a font."""
    in_sources = path.startswith(tuple(f"{folder}/" for folder in project.layout.sources))
    return path in project.folder and path.lower().endswith(suffixes) and not in_sources


class StyleSheets:
    def __init__(self, project: LoadedProject, pictures: Pictures) -> None:
        self._project, self._pictures = project, pictures
        self.files: dict[str, bytes] = {}  # by site path
        self.paths = tuple(self._sheet(vault_id(name)) for name in project.settings.extra_css)

    def _sheet(self, path: str) -> str:
        import tinycss2  # few vaults have a style sheet

        if not is_design_file(self._project, path, (".css",)):
            raise AnchorpressError(
                f"The setting `extra-css` names {path}, which is not a .css file in the vault"
                " outside its sources."
            )
        try:
            text = self._project.folder.text(path, limits.STYLE_BYTES)
        except UnreadableError as error:
            raise AnchorpressError(f"{path} {error}.") from error
        tokens = tinycss2.parse_component_value_list(text, skip_comments=True)
        for token, function in _walk(tokens, path):
            self._rewrite(token, function, path)
        return self._add(tinycss2.serialize(tokens).encode(), ".css")

    def _rewrite(self, token: "Token", function: str, sheet: str) -> None:
        place = f"{sheet}:{token.source_line}"
        if token.type == "error":
            raise AnchorpressError(f"{place}: this is not valid CSS ({token.message}).")
        if token.type == "at-keyword" and token.lower_value == "import":
            raise AnchorpressError(f"{place}: list the style sheet in `extra-css`, not in @import.")
        if token.type == "url" or (token.type == "string" and function in _TAKE_ADDRESSES):
            file, mark, fragment = token.value.partition("#")
            if not file or file.lower().startswith("data:"):
                return
            address = self._address(file, sheet, place) + mark + quote(fragment, safe="%,=")
            token.representation = f"url({address})" if token.type == "url" else f'"{address}"'

    def _address(self, written: str, sheet: str, place: str) -> str:
        """Publish the file that an address names. Returns its address from a published sheet."""
        if re.match(r"//|\w+:", written):
            raise AnchorpressError(
                f"{place}: pages load nothing from other sites. Copy {written} into the vault."
            )
        name = normalize("NFC", unquote(written.partition("?")[0]))
        path = posixpath.normpath(posixpath.join(posixpath.dirname(sheet), name)).lstrip("/")
        if is_design_file(self._project, path, _FONT_SUFFIXES):
            suffix = posixpath.splitext(path)[1].lower()
            address = self._add(self._project.folder.content(path), suffix)
        elif not is_design_file(self._project, path, IMAGE_SUFFIXES):
            raise AnchorpressError(
                f"{place}: {path} is not a picture or font in the vault outside its sources."
            )
        elif why := self._pictures.why_withheld(path):
            raise AnchorpressError(f"{place}: {path} {why}. Choose another.")
        else:
            addresses, files = self._pictures.publish([path])
            address = addresses[path]
            if address.endswith(".svg"):
                # From disk a browser loads no file as a mask, which is how themes draw icons.
                drawing = base64.b64encode(drawing_in(files[address])).decode()
                return f"data:image/svg+xml;base64,{drawing}"
            self.files |= files
        return posixpath.relpath(address, EXTRA_STYLES)

    def _add(self, content: bytes, suffix: str) -> str:
        """Named by content, so that no vault path is published and no browser keeps an old one."""
        path = f"{EXTRA_STYLES}/{hashlib.sha256(content).hexdigest()[:16]}{suffix}"
        self.files[path] = content
        return path


def _walk(
    tokens: Iterable["Token"], sheet: str, function: str = "", depth: int = 0
) -> Iterator[tuple["Token", str]]:
    """Every token, with the name of the function that it is an argument of."""
    if depth > limits.NESTING:
        raise limits.too_deep().at(sheet)
    tokens = iter(tokens)
    for token in tokens:
        if token.type == "at-keyword" and token.lower_value == "namespace":
            # Its URL is a name, and loads nothing.
            next((end for end in tokens if end == ";"), None)
        yield token, function
        if token.type == "function":
            yield from _walk(token.arguments, sheet, token.lower_name, depth + 1)
        elif token.type.endswith("block"):
            yield from _walk(token.content, sheet, "", depth + 1)
