"""Parse ARD's additions to Markdown: `[handle]{N}` citations and `{inferred: …}` markers."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.model.prose import (
    CODE,
    Block,
    Flag,
    Inline,
    Marker,
    Prose,
    Run,
    piece_text,
    rewrite,
)
from anchorpress.parsing.comments.strip import Uncommented
from anchorpress.parsing.markdown.custom_syntax import Place, Token, parse_with_tokens
from anchorpress.support.patterns import regex

CITATION = regex(r"\\?\[([\w-]++)\]\{(\d++)\}")
_ONLY_CITATIONS = regex(rf"(?:{CITATION.pattern}[ ,;]*+)++")
# A link, citation or emphasis splits a marker into pieces. Only its opening is matched then.
_CLAIM = regex(
    r"\{(inferred|ambiguous|contested|incommensurable|confidence|extends)(?::[^{}]*+\}|[:}])"
)
_ENDS_CLAUSE = regex(r"""[.!?;]["”’)*]*\s+$""")
_CONTINUES_SENTENCE = regex(r"[:'’]|\s+[a-zäöü(]")
_LOOKBEHIND = 40


class Cited(NamedTuple):
    """A citation as it was typed. Until it is linked, that is its marker's label."""

    handle: str
    number: str

    @classmethod
    def of(cls, label: str) -> "Cited":
        handle, _, number = label[1:-1].partition("]{")
        return cls(handle, number)

    def __str__(self) -> str:
        return f"[{self.handle}]{{{self.number}}}"


def parse_analysis(source: Uncommented, first_line: int) -> Prose:
    """Parse an analysis, turning each citation into a marker."""
    return flag_claims(rewrite(parse_with_tokens(source, first_line, CITATION, _marker), _tidied))


def flag_claims(prose: Prose) -> Prose:
    def flagged(block: Block) -> Block:
        if block.kind == "code" or not any("{" in piece_text(piece) for piece in block.inlines):
            return block
        return replace(block, inlines=tuple(new for old in block.inlines for new in _flags(old)))

    return rewrite(prose, flagged)


def _marker(token: Token, place: Place) -> list[Inline]:
    marker = Marker(str(Cited(token.match[1], token.match[2])), token.line)
    return [Run(token.match[1], CODE), marker, " "] if place == "code-block" else [marker]


def _tidied(block: Block) -> Block:
    """Remove the space before each marker, as for a footnote."""
    if not any(isinstance(piece, Marker) for piece in block.inlines):
        return block
    tidy: list[Inline] = []
    typed = [piece for piece in block.inlines if not _is_citation_in_backticks(piece)]
    for piece, following in zip(typed, [*typed[1:], ""], strict=True):
        if isinstance(piece, Marker):
            if _is_subject(tidy, following):
                tidy.append(Run(Cited.of(piece.node).handle, CODE))
            elif isinstance(tidy[-1], str):
                tidy += filter(None, [piece_text(tidy.pop()).rstrip(" ")])
        tidy.append(piece)
    return replace(block, inlines=tuple(tidy))


def _is_citation_in_backticks(piece: Inline) -> bool:
    in_code = isinstance(piece, Run) and piece.style & CODE
    return bool(in_code and _ONLY_CITATIONS.fullmatch(piece_text(piece)))


def _is_subject(before: list[Inline], following: Inline) -> bool:
    """Whether a citation opens a sentence, as in "[gauge]{1} reports…".

    Its handle then stays as a word, and the marker does not cover the sentence before it.
    """
    if not before:
        return True
    lead = "".join(piece_text(piece)[-_LOOKBEHIND:] for piece in before[-3:])
    return bool(_ENDS_CLAUSE.search(lead) and _CONTINUES_SENTENCE.match(piece_text(following)))


def _flags(piece: Inline) -> Iterator[Inline]:
    text, position = piece_text(piece), 0
    if isinstance(piece, Run) and piece.style & CODE:
        whole = _CLAIM.fullmatch(text)
        yield Flag(whole[1], text) if whole else piece
    elif isinstance(piece, str) or (isinstance(piece, Run) and not piece.href):
        for claim in [*_CLAIM.finditer(text), None]:
            if words := text[position : claim.start() if claim else None]:
                yield words if isinstance(piece, str) else replace(piece, text=words)
            if claim:
                yield Flag(claim[1], claim[0])
                position = claim.end()
    else:
        yield piece
