"""Change the address or the alias of links in a note's body, and leave every other byte as it is.

The parser gives a link's line but not its column. So a line is edited only if it spells the address
exactly as often as the parser found it there. If not, a comment or code may hold it too.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate
from urllib.parse import quote

from msgspec.structs import replace

from anchorpress.commands.editing.body import prose_of, reading, unplaced
from anchorpress.commands.editing.text import UneditableError, decoded, lines_of
from anchorpress.model.prose import Image, Inline, Link, Prose
from anchorpress.parsing.markdown.inlines import link_name

Spot = tuple[int, str]  # a link's line and its address
_Cut = tuple[int, int, str]  # the start and the end of some text, and what takes its place

_SPELLINGS: tuple[Callable[[str], str], ...] = (
    str,
    lambda address: address.replace(" ", "%20"),
    lambda address: quote(address, "/#^"),
    lambda address: quote(address, "/#"),
    lambda address: unicodedata.normalize("NFD", address),
)


def with_addresses(content: bytes, addresses: Mapping[str, str]) -> bytes:
    """Give each link with one of these addresses the new one. Links in quotations stay."""
    text = decoded(content)
    prose = prose_of(text)
    spots = Counter(spot for spot in map(_spot, _own_links(prose)) if spot[1] in addresses)
    starts, cuts = _line_starts(text), list[_Cut]()
    for (line, old), count in spots.items():
        spelt = {spell(old): spell(addresses[old]) for spell in reversed(_SPELLINGS)}
        found = _on_line(_address_pattern(spelt), text, starts, line, count)
        cuts += ((*match.span("address"), spelt[match["address"]]) for match in found)

    def changed(link: Link | Image) -> Inline:
        new = addresses[_spot(link)[1]]
        if isinstance(link, Image):
            return replace(link, source=new)
        return replace(link, target=new, text=link.text if link.aliased else link_name(new))

    return _read_back(text, cuts, prose, spots, changed)


def with_aliases(content: bytes, aliases: Mapping[Spot, str]) -> bytes:
    """Replace the alias of each of these links. An empty one removes it."""
    text = decoded(content)
    prose = prose_of(text)
    aliased = (link for link in _own_links(prose) if isinstance(link, Link) and link.aliased)
    spots = Counter(spot for spot in map(_spot, aliased) if spot in aliases)
    starts, cuts = _line_starts(text), list[_Cut]()
    for (line, address), count in spots.items():
        new = aliases[line, address]
        for match in _on_line(_alias_pattern(address), text, starts, line, count):
            if new:
                cuts.append((*match.span("alias" if match["bar"] else "label"), new))
            elif match["bar"]:
                cuts.append((match.start("bar"), match.end("alias"), ""))

    def changed(link: Link | Image) -> Inline:
        if isinstance(link, Image) or not link.aliased:
            return link
        new = aliases[_spot(link)]
        return replace(link, text=new or link_name(link.target), aliased=bool(new))

    return _read_back(text, cuts, prose, spots, changed)


def _own_links(prose: Prose) -> Iterator[Link | Image]:
    for block in prose:
        if block.kind != "quote":
            yield from (piece for piece in block.inlines if isinstance(piece, Link | Image))
            yield from _own_links(block.children)


def _spot(link: Link | Image) -> Spot:
    return link.line, link.target if isinstance(link, Link) else link.source


def _line_starts(text: str) -> list[int]:
    return [0, *accumulate(map(len, lines_of(text)))]


def _address_pattern(spellings: Iterable[str]) -> str:
    address = "|".join(map(re.escape, spellings))
    return rf"(?:\[\[|\]\(<?)[ \t]*(?P<address>{address})(?=[ \t]*(?:\]\]|\\?\||[)>\"']))"


def _alias_pattern(address: str) -> str:
    spelt = "|".join(re.escape(spell(address)) for spell in _SPELLINGS)
    wiki = rf"\[\[[ \t]*(?:{spelt})[ \t]*(?P<bar>\\?\|)(?P<alias>[^\[\]]+)\]\]"
    return rf"{wiki}|\[(?P<label>[^\[\]]+)\]\(<?(?:{spelt})[ \t)>]"


def _on_line(
    pattern: str, text: str, starts: list[int], line: int, count: int
) -> list[re.Match[str]]:
    """Those that begin on it. An alias may be wrapped onto the next lines."""
    near = re.compile(pattern).finditer(text, starts[line - 1], starts[: line + 5][-1])
    found = [match for match in near if match.start() < starts[line]]
    if len(found) != count:
        raise UneditableError
    return found


def _read_back(
    text: str,
    cuts: list[_Cut],
    prose: Prose,
    spots: Counter[Spot],
    changed: Callable[[Link | Image], Inline],
) -> bytes:
    def as_meant(piece: Inline) -> Inline:
        if isinstance(piece, Link | Image) and _spot(piece) in spots:
            piece = changed(piece)
        return unplaced(piece)

    parts, position = list[str](), 0
    for start, end, new in sorted(cuts):
        parts += text[position:start], new
        position = end
    edited = "".join([*parts, text[position:]])
    if reading(prose_of(edited)) != reading(prose, as_meant):
        raise UneditableError
    return edited.encode()
