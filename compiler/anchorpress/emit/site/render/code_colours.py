"""Colour fenced code by its language. Every character stays, and only spans are added."""

from collections.abc import Iterator
from functools import cache
from html import escape
from itertools import groupby

from anchorpress.support.patterns import regex

_LONGEST = 20_000  # characters; some lexers take quadratic time
# By the start of a token type's name. The first that fits counts.
_COLOURS = (
    ("comment", ("Comment",)),
    ("keyword", ("Keyword", "Operator.Word", "Name.Tag")),
    ("string", ("Literal.String", "Generic.Inserted")),
    ("number", ("Literal.Number", "Generic.Deleted")),
    ("name", ("Name.Function", "Name.Class", "Name.Builtin", "Name.Attribute", "Name.Decorator")),
)

_NAMES = "|".join(colour for colour, _ in _COLOURS)
_TEXT = r"(?:[^<&]|&#?\w+;)"
_OPENING = rf'<span class="ap-code-(?:{_NAMES})">'
_TAG = regex(f"{_OPENING}|</span>".encode())
# Anywhere else, as within a tag or a character reference, a span could change what a page shows.
_FENCE = regex(f'<code tabindex="0">(?:{_TEXT}|{_OPENING}{_TEXT}*+</span>)*+</code>'.encode())


def coloured_code(code: str, language: str) -> str:
    """As HTML. In an unknown language, it is only escaped."""
    name = _lexer_names().get(language.lower()) if language and len(code) <= _LONGEST else None
    tokens = list(_tokens(code, name)) if name else []
    if "".join(text for _, text in tokens) != code:  # a few lexers drop or change characters
        return escape(code)
    html = []
    for colour, group in groupby(tokens, key=lambda token: token[0]):
        text = escape("".join(text for _, text in group))
        html.append(f'<span class="ap-code-{colour}">{text}</span>' if colour else text)
    return "".join(html)


def without_colours(page: bytes) -> bytes:
    """What is the same under every release of Pygments."""
    return _FENCE.sub(lambda fence: _TAG.sub(b"", fence[0]), page)


def _tokens(code: str, lexer: str) -> Iterator[tuple[str, str]]:
    from pygments.lexers import get_lexer_by_name

    # Lexers expect a final line end, which is cut off again. `get_tokens` would also trim the code.
    left = len(code)
    for _, kind, text in get_lexer_by_name(lexer).get_tokens_unprocessed(code + "\n"):
        if text := text[:left]:
            yield _colour(".".join(kind)), text
            left -= len(text)


@cache
def _colour(kind: str) -> str:
    return next((colour for colour, kinds in _COLOURS if kind.startswith(kinds)), "")


@cache
def _lexer_names() -> dict[str, str]:
    """By alias or by file ending, as in `yml`. Plugins are left out, so that none is run."""
    from pygments.lexers import get_all_lexers  # only a vault with fenced code needs Pygments

    lexers = [(names, files) for _, names, files, _ in get_all_lexers(plugins=False) if names]
    by_ending = {file.removeprefix("*."): names[0] for names, files in lexers for file in files}
    return by_ending | {name: name for names, _ in lexers for name in names}
