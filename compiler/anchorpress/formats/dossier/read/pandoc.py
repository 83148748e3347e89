"""Parse Markdown with Pandoc citations. Mathematics is kept as typed."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from anchorpress.formats.dossier.read.citations import Cite, Cites
from anchorpress.model.prose import CODE, Block, Inline, Prose, Run, plain_text, rewrite
from anchorpress.parsing.comments.strip import Uncommented
from anchorpress.parsing.markdown.custom_syntax import Place, Token, parse_with_tokens
from anchorpress.support.patterns import regex

# Punctuation belongs to a key only between two of its letters or digits.
_KEY = r"(?<![\w@\\/.-])-?@(?:\{[^{}\s`]{1,200}\}|\w+(?:[:.#$%&+?<>~/-]\w+)*)"
# No token holds a backtick or a blank line, which would change what is code or a paragraph.
_WITHIN = r"(?:[^\[\]`|\n]|\n(?![ \t>]*\n))"
_FORMULA = r"(?:[^`@|\n$]|\n(?![ \t>]*\n)){1,500}?"
_TOKEN = regex(
    rf"""(?P<group>(?<![\\!])\[(?!\^)(?={_WITHIN}{{0,300}}?{_KEY}){_WITHIN}{{1,3000}}+\](?!\())
    |(?P<bare>{_KEY})(?:\ \[(?P<locator>[^\[\]@^`|\n]{{1,100}})\](?![(\[]))?
    |(?<!\\)(?:\\\({_FORMULA}\\\)|^\\\[{_FORMULA}\\\]$|\$\${_FORMULA}\$\$
        |\$(?!\s){_FORMULA}(?<![\s\\])\$(?!\d))""",
    re.VERBOSE | re.MULTILINE,
)
_KEYS = regex(f"({_KEY})")
_ATTRIBUTES = regex(r"\s\{(?:[#.][^{}]*|-)\}$")
_GENERATED_REFERENCE = regex(r"\[\d+\]\s")


def parse_pandoc(source: Uncommented, first_line: int, cites: Cites) -> Prose:
    def meaning(token: Token, place: Place) -> list[Inline] | None:
        match = token.match
        if place in ("code", "code-block"):
            return None
        if match["group"]:
            return list(map(cites.marker, _group(match["group"][1:-1], token.line)))
        if typed := match["bare"]:
            cite = Cite(_key(typed), token.line, locator=match["locator"] or "")
            if place == "text":
                cite = replace(cite, in_text="year" if typed[0] == "-" else "authors")
            return [cites.marker(cite)]
        return [Run(" ".join(match[0].split()), CODE)] if place == "text" else None

    prose = parse_with_tokens(source, first_line, _TOKEN, meaning)
    return rewrite(_without_references(prose), _without_attributes)


def _group(typed: str, line: int) -> Iterator[Cite]:
    """Between two keys, a semicolon ends the locator of one and starts the prefix of the next."""
    before, *rest = _KEYS.split(typed)
    line += before.count("\n")
    for position in range(0, len(rest), 2):
        key, after = rest[position : position + 2]
        last = position + 2 == len(rest)
        locator, _, following = (after, "", "") if last else after.partition(";")
        yield Cite(_key(key), line, prefix=_words(before), locator=_words(locator))
        before, line = following, line + after.count("\n")


def _key(typed: str) -> str:
    return typed.partition("@")[2].strip("{}")


def _words(text: str) -> str:
    return " ".join(re.sub(r"\n[ \t>]*|\*", " ", text).split()).strip(",; ")


def _without_references(prose: Prose) -> Prose:
    """Drop a generated reference list at the end: the site has its own, numbered differently."""
    start = max((n for n, block in enumerate(prose) if block.kind == "heading"), default=None)
    if start is None or not plain_text(prose[start : start + 1]).endswith("References"):
        return prose
    generated = (_GENERATED_REFERENCE.match(plain_text((block,))) for block in prose[start + 1 :])
    return prose[:start] if all(generated) else prose


def _without_attributes(block: Block) -> Block:
    if block.kind == "heading" and block.inlines and isinstance(last := block.inlines[-1], str):
        return replace(block, inlines=(*block.inlines[:-1], _ATTRIBUTES.sub("", last)))
    return block
