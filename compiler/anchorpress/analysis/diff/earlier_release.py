"""Compare with an edition whose release recorded no links, pictures or files in its bundle.

What its pages show is read from them. Only something that is found there under the same words,
and differs, counts as a change.
"""

import base64
import html
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from anchorpress.analysis.diff.attachments import Replaced, picture_name
from anchorpress.analysis.diff.published import Published
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import LinkRecord, Node, PictureRecord, file_digest
from anchorpress.model.addresses import path_of

_PICTURE = re.compile(r'<img src="(?P<value>[^"]*)" alt="(?P<words>[^"]*)"')
_LOGO = re.compile(r'class="ap-home"><img src="(?P<value>[^"]*)" alt="(?P<words>)"')
_LINK = re.compile(r'<a href="(?P<value>[^"]*)" rel="noreferrer">(?P<words>[^<]*)</a>')
_SCRIPT = re.compile(r"<summary>(?P<words>[^<]*)</summary><pre><code[^>]*>(?P<value>[^<]*)</code>")
_SIGNS = re.compile(r"~~|==|</?(?:su[bp]|[su]|br)>|\s")
_READS_SIGNS_SINCE = (0, 5)


class EarlierPages:
    def __init__(self, old: Published, new: Published) -> None:
        self._old, self._new = old, new
        self._found = lru_cache(16)(self._search)

    def links(self, was: Node, links: Iterable[LinkRecord]) -> Replaced | None:
        found = self._found(path_of(was.url), _LINK)
        outward = (link for link in links if not link.node)
        return _differing((found.get(link.text, []), link.url) for link in outward)

    def pictures(self, was: Node, pictures: Iterable[PictureRecord]) -> Replaced | None:
        return self._pictures(self._found(path_of(was.url), _PICTURE), pictures)

    def logo(self, logo: PictureRecord) -> Replaced | None:
        return self._pictures(self._found("index.html", _LOGO), [logo])

    def script_digest(self, was: Node) -> str | None:
        script = was.computation.script if was.computation else ""
        codes = self._found(path_of(was.url), _SCRIPT).get(script)
        return file_digest(codes[0].encode()) if codes else None

    def _pictures(
        self, found: dict[str, list[str]], pictures: Iterable[PictureRecord]
    ) -> Replaced | None:
        return _differing(
            (
                [self._name(address, each) for address in found.get(each.text, [])],
                picture_name(each),
            )
            for each in pictures
        )

    def _name(self, address: str, later: PictureRecord) -> str:
        """The later picture's if it has the same bytes, since a release may name files anew."""
        if address.startswith("data:"):
            try:
                return f"sha256:{file_digest(base64.b64decode(address.partition(',')[2]))}"
            except ValueError:
                return "data:"
        address = address.lstrip("./")
        same = later.url and self._old.read(address) == self._new.read(later.url)
        return picture_name(later) if same else address

    def _search(self, path: str, pattern: re.Pattern[str]) -> dict[str, list[str]]:
        content = self._old.files(path) if self._old.files else None
        found = defaultdict(list)
        for match in pattern.finditer((content or b"").decode(errors="replace")):
            found[html.unescape(match["words"])].append(html.unescape(match["value"]))
        return found


def _differing(pairs: Iterable[tuple[list[str], str]]) -> Replaced | None:
    differing = [(before[0], after) for before, after in pairs if before and after not in before]
    return Replaced(*zip(*differing, strict=True)) if differing else None


def lost_signs(bundle: Bundle) -> bool:
    """Whether its release gave `10<sup>3</sup>` as typed, and struck words as plain ones."""
    release = re.fullmatch(r"anchorpress (\d{1,9})\.(\d{1,9})\..*", bundle.build.generator)
    return release is not None and (int(release[1]), int(release[2])) < _READS_SIGNS_SINCE


def without_signs(text: str) -> str:
    return unicodedata.normalize("NFKC", _SIGNS.sub("", text))
