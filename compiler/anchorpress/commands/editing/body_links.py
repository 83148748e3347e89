"""Change the address or the alias of links in a note's body, and leave every other byte as it is.

The parser gives a link's line but not its column, and a comment, code or a quotation may spell the
same address. So each spelling gets a number in a copy of the text, and the parser says which
of them are links.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping
from urllib.parse import quote

from msgspec.structs import replace

from anchorpress.commands.editing.body import prose_of, reading, unplaced
from anchorpress.commands.editing.text import UneditableError, decoded
from anchorpress.model.prose import Image, Inline, Link, Prose
from anchorpress.parsing.markdown.inlines import link_name

Spot = tuple[int, str]  # a link's line and its address
_Cut = tuple[int, int, str]  # the start and the end of some text, and what takes its place

_ENCODINGS: tuple[Callable[[str], str], ...] = (
    str,
    lambda address: address.replace(" ", "%20"),
    lambda address: quote(address, "/#^"),
    lambda address: quote(address, "/#"),
)
_BEFORE_ADDRESS = re.compile(r"(?:\[\[|\][(:][ \t]*<?)[ \t]*")
_ALIAS = re.compile(r"[ \t]*(?P<bar>\\?\|)(?P<alias>.+?)\]\]", re.DOTALL)
_LABEL = re.compile(r"\[(?P<label>[^\[\]]+)\]\([ \t]*<?\Z")
_LONGEST_LABEL = 2000
_NUMBERED = re.compile(r"link0(\d+)0link(.*)", re.DOTALL)


def _decomposed(encode: Callable[[str], str]) -> Callable[[str], str]:
    return lambda address: encode(unicodedata.normalize("NFD", address))


_SPELLINGS = (*_ENCODINGS, *map(_decomposed, _ENCODINGS))


def with_addresses(content: bytes, addresses: Mapping[str, str]) -> bytes:
    """Give each link with one of these addresses the new one. Links in quotations stay."""
    text = decoded(content)
    cuts, spots = set[_Cut](), set[Spot]()
    for link, start, spell in _typed(text, addresses):
        spots.add(spot := _spot(link))
        cuts.add((start, start + len(spell(spot[1])), spell(addresses[spot[1]])))

    def changed(link: Link | Image) -> Inline:
        new = addresses[_spot(link)[1]]
        if isinstance(link, Image):
            return replace(link, source=new)
        return replace(link, target=new, text=link.text if link.aliased else link_name(new))

    return _read_back(text, cuts, spots, changed)


def with_aliases(content: bytes, aliases: Mapping[Spot, str]) -> bytes:
    """Replace the alias of each of these links. An empty one removes it."""
    text = decoded(content)
    cuts = list[_Cut]()
    for link, start, spell in _typed(text, {address for _, address in aliases}):
        if isinstance(link, Image) or not link.aliased or _spot(link) not in aliases:
            continue
        new = aliases[_spot(link)]
        if link.wiki and (found := _ALIAS.match(text, start + len(spell(link.target)))):
            cuts.append((found.start("alias" if new else "bar"), found.end("alias"), new))
        elif new and (found := _LABEL.search(text, max(start - _LONGEST_LABEL, 0), start)):
            cuts.append((*found.span("label"), new))

    def changed(link: Link | Image) -> Inline:
        if isinstance(link, Image) or not link.aliased:
            return link
        new = aliases[_spot(link)]
        return replace(link, text=new or link_name(link.target), aliased=bool(new))

    return _read_back(text, cuts, aliases, changed)


def _typed(
    text: str, addresses: Collection[str]
) -> Iterator[tuple[Link | Image, int, Callable[[str], str]]]:
    """Each link with one of the addresses, where its address begins, and how that is spelt."""
    spellings = tuple({spell(address) for address in addresses for spell in _SPELLINGS})
    ends = (opening.end() for opening in _BEFORE_ADDRESS.finditer(text))
    numbers = ((at, at, f"link0{at}0link") for at in ends if text.startswith(spellings, at))
    for link in _own_links(prose_of(_spliced(text, numbers))):
        if (found := _NUMBERED.fullmatch(_spot(link)[1])) and found[2] in addresses:
            start, address = int(found[1]), found[2]
            spell = next((s for s in _SPELLINGS if text.startswith(s(address), start)), None)
            if spell is None:
                raise UneditableError
            field = "target" if isinstance(link, Link) else "source"
            yield replace(link, **{field: address}), start, spell


def _own_links(prose: Prose) -> Iterator[Link | Image]:
    for block in prose:
        if block.kind != "quote":
            yield from (piece for piece in block.inlines if isinstance(piece, Link | Image))
            yield from _own_links(block.children)


def _spot(link: Link | Image) -> Spot:
    return link.line, link.target if isinstance(link, Link) else link.source


def _spliced(text: str, cuts: Iterable[_Cut]) -> str:
    parts, position = list[str](), 0
    for start, end, new in sorted(cuts):
        parts += text[position:start], new
        position = end
    return "".join([*parts, text[position:]])


def _read_back(
    text: str,
    cuts: Iterable[_Cut],
    spots: Container[Spot],
    changed: Callable[[Link | Image], Inline],
) -> bytes:
    def as_meant(piece: Inline) -> Inline:
        if isinstance(piece, Link | Image) and _spot(piece) in spots:
            piece = changed(piece)
        return unplaced(piece)

    edited = _spliced(text, cuts)
    if reading(prose_of(edited)) != reading(prose_of(text), as_meant):
        raise UneditableError
    return edited.encode()
