"""Keep the passages of given Markdown from changing with the notes and pictures of a vault.

Its wikilinks and pictures name the files around its author. In a vault they would lead to
something else of that name, or nowhere, and a passage would then read unlike its original.
"""

import re
from functools import partial

from anchorpress.model.prose import Image, Link, Prose, piece_text, pieces, walk
from anchorpress.parsing.markdown.escaping import escaped_around
from anchorpress.parsing.markdown.parser import parse_markdown

_CODE_OR_LINK = re.compile(
    r"\\.|(`+)[^`]*+\1|(?P<link>!?\[\[[^\[\]]++\]\]|!\[[^\[\]]*+\]\((?:[^()]|\([^()]*+\))*+\))"
)


def detached(text: str, prose: Prose, *, shows_links: bool) -> str:
    """`prose` counts lines from 0. With `shows_links`, the original shows a link's alias alone."""
    linking, pictured = set[int](), set[int]()
    for block in walk(prose):
        linking.update(p.line for p in block.inlines if isinstance(p, Link) and p.wiki)
        if any(piece_text(p).strip() for p in block.inlines if not isinstance(p, Image)):
            pictured.update(p.line for p in block.inlines if isinstance(p, Image))

    def as_text(found: re.Match[str], line: int) -> str:
        typed = found["link"]
        match next(iter(pieces(parse_markdown(typed or "", verbatim=True).prose)), None):
            case Image() if line in pictured:
                return ""
            case Link(wiki=True, text=words) if shows_links and f"[[{words}]]" not in typed:
                return escaped_around([(words, False)], "cell")
            case Link(wiki=True):
                return typed.replace("[[", r"\[\[")
        return found[0]

    lines = text.split("\n")
    for line in linking | pictured:
        lines[line] = _CODE_OR_LINK.sub(partial(as_text, line=line), lines[line])
    return "\n".join(lines)
