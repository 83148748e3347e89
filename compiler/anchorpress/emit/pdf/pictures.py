"""Hand the edition's pictures to Typst, each in a form that it can draw."""

import io
from collections.abc import Iterator
from contextlib import suppress

from lxml import etree
from PIL import Image, ImageOps

from anchorpress.emit.pdf.fonts import Fonts
from anchorpress.emit.pdf.typesetter import Typesetter, TypesettingError
from anchorpress.model.drawings import drawing_in
from anchorpress.model.edition import Edition


class Pictures:
    def __init__(self, edition: Edition, typesetter: Typesetter, fonts: Fonts) -> None:
        self._edition, self._typesetter, self._fonts = edition, typesetter, fonts
        self._files: dict[str, str | None] = {}
        self.remarks: list[str] = []

    def file(self, address: str, name: str) -> str | None:
        """`address` is a value of `Edition.images`. None if the picture cannot be drawn."""
        if address not in self._files:
            file = f"picture-{len(self._files)}{'.svg' * address.endswith('.svg')}"
            drawn = any(self._can_draw(file, form) for form in self._forms(address, name))
            self._files[address] = file if drawn else None
            if not drawn:
                self.remarks.append(f"The picture {name} cannot be drawn, and is given in words.")
        return self._files[address]

    def _forms(self, address: str, name: str) -> Iterator[bytes]:
        content = self._edition.files.get(address, b"")
        if address.endswith(".svg"):
            with suppress(etree.XMLSyntaxError):
                yield self._self_contained(drawing_in(content), name)
            return
        yield content
        with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            yield _as_png(content)

    def _can_draw(self, file: str, content: bytes) -> bool:
        """One that fails within the document would end it all."""
        self._typesetter.give(file, content)
        self._typesetter.give("picture.json", {"file": file, "fonts": self._fonts.families})
        try:
            self._typesetter.pdf("try-picture.typ", system=self._fonts.system)
        except TypesettingError:
            return False
        return True

    def _self_contained(self, svg: bytes, name: str) -> bytes:
        """Without its addresses of other files and hosts, which a browser ignores too."""
        parser = etree.XMLParser(resolve_entities="internal", no_network=True, huge_tree=True)
        root = etree.fromstring(svg, parser)
        for node in root.iter(etree.Element):
            for key, value in node.items():
                if key.endswith("href") and not value.startswith(("#", "data:")):
                    del node.attrib[key]
        for text in root.iter("{*}text"):
            for node in text.iter():
                node.text, node.tail = self._printable(node.text), self._printable(node.tail)
        if root.find(".//{*}foreignObject") is not None:
            self.remarks.append(f"The picture {name} holds HTML, which is not drawn.")
        content: bytes = etree.tostring(root)
        return content

    def _printable(self, words: str | None) -> str | None:
        return words and self._fonts.printable(words.replace("\t", " "))


def _as_png(content: bytes) -> bytes:
    with Image.open(io.BytesIO(content)) as picture:
        ImageOps.exif_transpose(picture).convert("RGBA").save(file := io.BytesIO(), "PNG")
    return file.getvalue()
