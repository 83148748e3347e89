"""Apply those few properties of a page's style sheets that change what its text says."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

Declared = dict[str, str]
Rule = tuple[tuple[bool, int, int, int], str, Declared]  # its weight, selector and declarations

_PROPERTIES = {
    **{name: name for name in ("display", "visibility", "text-decoration", "list-style")},
    **{name: name for name in ("vertical-align", "position", "top", "font-size")},
    "text-decoration-line": "text-decoration",
    "list-style-type": "list-style",
}
_HIDING = (("display", "none"), ("visibility", "hidden"))
_WEIGHTS = tuple(map(re.compile, (r"#", r"[.\[:]", r"(?:^|[\s>+~])[a-zA-Z]")))


class Styles:
    """`linked` gives the style sheet at an address, where it is at hand."""

    def __init__(self, page: LexborHTMLParser, linked: Callable[[str], str]) -> None:
        rules: list[Rule] = []
        for sheet in page.css("style, link[rel~=stylesheet]:not([rel~=alternate])"):
            if _is_for_screens(sheet.attrs.sget("media") or "") and not _is_unused(sheet):
                text = (
                    linked(sheet.attrs.sget("href") or "") if sheet.tag == "link" else sheet.text()
                )
                rules += _rules_of(text)
        self._declared: dict[int, Declared] = defaultdict(dict)
        for _, selector, declared in sorted(rules, key=lambda rule: rule[0]):
            with suppress(SelectolaxError):  # a browser, too, skips what it does not know
                for node in page.css(selector):
                    self._declared[node.mem_id] |= declared

    def of(self, node: LexborNode, inline: str | None) -> Declared:
        declared = self._declared.get(node.mem_id, {})
        return declared | _inline(inline) if inline else declared


def _is_for_screens(media: str) -> bool:
    return "print" not in media or "screen" in media


def _is_unused(sheet: LexborNode) -> bool:
    return sheet.parent is not None and sheet.parent.tag == "noscript"


@lru_cache(maxsize=8)  # the chapters of a book share theirs
def _rules_of(sheet: str) -> list[Rule]:
    return list(_rules(tinycss2.parse_stylesheet(sheet), conditional=False))


def _rules(parsed: Iterable[Any], *, conditional: bool) -> Iterator[Rule]:
    """Text that shows at some width of the window counts, so a condition can only reveal."""
    for rule in parsed:
        if rule.type == "at-rule" and rule.content:
            if _is_for_screens(tinycss2.serialize(rule.prelude)):
                yield from _rules(tinycss2.parse_rule_list(rule.content), conditional=True)
        elif rule.type == "qualified-rule":
            for important in (False, True):
                declared = _declarations(rule.content, important)
                if conditional:
                    declared = {k: v for k, v in declared.items() if (k, v) not in _HIDING}
                for selector in _selectors(rule.prelude) if declared else ():
                    ids, classes, tags = (len(kind.findall(selector)) for kind in _WEIGHTS)
                    yield (important, ids, classes, tags), selector, declared


def _selectors(prelude: list[Any]) -> list[str]:
    parts = ("\0" if token == "," else token.serialize() for token in prelude)
    return [selector.strip() for selector in "".join(parts).split("\0") if "::" not in selector]


@lru_cache(maxsize=1024)
def _inline(style: str) -> Declared:
    return _declarations(style, False) | _declarations(style, True)


def _declarations(block: Any, important: bool) -> Declared:
    return {
        _PROPERTIES[found.lower_name]: tinycss2.serialize(found.value).strip().lower()
        for found in tinycss2.parse_blocks_contents(block)
        if found.type == "declaration"
        and found.lower_name in _PROPERTIES
        and found.important == important
    }
