"""Recognise the keys and paths with which other publishing tools mark a note as private.

Obsidian Publish, Quartz, Digital Garden, Enveloppe, Hugo, Jekyll and Eleventy each have their own,
and authors make up more.
"""

import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import lru_cache

from anchorpress.parsing.yaml_values import Value
from anchorpress.support.patterns import regex

PRIVATE_TAG = (
    r"private?|confidential|vertraulich|secret|internal|unpublished|draft"
    r"|(?:no|dont|do[-_]?not)[-_]?publish"
)
_YES = frozenset({"true", "yes", "on", "1", "ja", "always"})
_NO = frozenset({"false", "no", "off", "0", "nein", "never"})
_PRIVATE = regex(
    r"(?<!non-)(?<!not )(?<!no )(?<!nicht )\b(?:private?|internal|intern|confidential|vertraulich"
    r"|secret|geheim|restricted|hidden|unlisted|sensitive|tlp:? ?(?:red|amber))\b"
    r"|\b(?:non-?|not )public\b"
)
_TAG = regex(rf"(?<![\w-])(?:{PRIVATE_TAG})(?![\w-])")
_PATH = regex(r"/(?i:_?private?|_?confidential|_drafts)/|\b(?:CONFIDENTIAL|VERTRAULICH)\b")

_Test = Callable[[str], object]  # whether a value, in lower case, marks the note as private


def _is_set(words: str) -> bool:
    return words not in _NO and words not in ("", "none")


def _is_not_yes(words: str) -> bool:
    return words not in _YES


def _is_not_public(words: str) -> bool:
    return words not in _YES and words not in ("", "public", "visible", "all", "everyone", "open")


_SWITCHES: dict[str, _Test] = {
    r"(?:dg|quartz|obsidian)?publish": _is_not_yes,
    # These may hold a date or an address as well.
    r"(?:is)?(?:published|publishable|shared?|public|visible)": _NO.__contains__,
    r"permalink|render": _NO.__contains__,
    r"hide|exclude|ignore": _YES.__contains__,
    r"(?:is)?(?:draft|entwurf|private?|hidden|secret|internal|restricted|sensitive|unlisted"
    r"|unpublished|withdrawn)(?:only)?|(?:no|dont|donot|notfor)publi(?:sh|cation)|embargo\w*"
    r"|password|headless|dghide|eleventyexcludefromcollections": _is_set,
    r"visibility|sharing": _is_not_public,
    r"disclose": lambda words: words in _NO or words == "none",
    r"sensitivity": lambda words: words == "high" or _PRIVATE.search(words),
    r"access|privacy|classification": _PRIVATE.search,
}
# These have other uses too.
_LABELS: dict[str, _Test] = {r"status": _PRIVATE.search, r"tags?|categor(?:y|ies)": _TAG.search}
_OFTEN_MISTYPED: dict[str, _Test] = {"publish": _NO.__contains__, "private": _YES.__contains__}


def hides_note(key: str, value: Value) -> bool:
    if (test := _test_for(key)) is None:
        return False
    texts = [item.text for item in value.items] if value.data else [""]
    return any(text is not None and test(text.lower()) for text in texts)


def private_part_of(path: str) -> str | None:
    """A folder such as `private`, which Quartz leaves out, or a warning in a file's name."""
    found = _PATH.search(path)
    return found[0].strip("/") if found else None


def is_publisher_key(key: str) -> bool:
    return any(re.fullmatch(names, plain_key(key)) for names in _SWITCHES)


def plain_key(key: str) -> str:
    """The key in lower case, without punctuation or text that a YAML typo joined to it."""
    return re.sub(r"[\W_]", "", key.rpartition(".")[2].partition(":")[0].casefold())[:40]


@lru_cache(maxsize=1024)
def _test_for(key: str) -> _Test | None:
    word = plain_key(key)
    for names, test in (_SWITCHES | _LABELS).items():
        if re.fullmatch(names, word):
            return test
    near = get_close_matches(word, _OFTEN_MISTYPED, n=1, cutoff=0.8)
    return _OFTEN_MISTYPED[near[0]] if near else None
