"""Scan a note's raw text for placeholders, merge conflicts and misplaced privacy keys."""

import re
from bisect import bisect_left
from typing import Literal

from msgspec import Struct

from anchorpress.parsing.comments.strip import Uncommented
from anchorpress.parsing.frontmatter import Document, split_document
from anchorpress.parsing.yaml_values import Value
from anchorpress.project.other_publishers import PRIVATE_TAG
from anchorpress.project.privacy_keys import privacy_keys, withholds
from anchorpress.support.patterns import regex

_PLACEHOLDER = regex(r"\{\{[^{}\n]{1,200}\}\}")
_KEYS = ("confidential", "audience", "publish", "draft", "private")
_CODE = regex(r"^[ \t>]*(```|~~~).*?^[ \t>]*\1|`[^`\n]+`", re.MULTILINE | re.DOTALL)
# On a line of its own, perhaps in a comment or as TOML; or anywhere as a field of Dataview's.
_KEY_IN_TEXT = regex(
    rf"^[ \t]*+(?:%%|<!--)?[ \t]*+({'|'.join(_KEYS)}) *[:=] *(true|false|\[[^\[\]\n]*\])"
    r"[ \t]*+(?:%%|-->)?[ \t]*$"
    rf"|\b((?i:{'|'.join(_KEYS)})):: *+(true|false|\[|(?<= )\w+)",
    re.MULTILINE,
)
_MAY_BE_VALUE = regex(r"[:=] *+(?:true|false|\[|[a-z]*+`)")
_MAY_BE_TAG = regex(rf"#(?![ #^])(?i:{PRIVATE_TAG}|[\w-]*+`)")
_TAG = regex(rf"#(?<!\S#)(?:{PRIVATE_TAG})(?![\w-])", re.IGNORECASE)
_AMONG_TAGS_ALONE = regex(r"(?:[ \t]*#[\w/-]+){0,20}+[ \t]*(?:\^[\w-]+[ \t]*)?$", re.MULTILINE)


class TextIssue(Struct, frozen=True, gc=False, array_like=True):
    kind: Literal["placeholder", "unclosed-comment", "source-comment", "merge-conflict", "privacy"]
    line: int
    text: str = ""


def placeholders(text: str) -> list[TextIssue]:
    text_issues, line, position = [], 1, 0
    for match in _PLACEHOLDER.finditer(text) if "{" in text else ():
        line, position = line + text.count("\n", position, match.start()), match.start()
        text_issues.append(TextIssue("placeholder", line, match[0]))
    return text_issues


def merge_conflict(text: str) -> list[TextIssue]:
    start = text.find("\n<<<<<<< ") if "<" in text else -1
    if start < 0 or "\n>>>>>>> " not in text:
        return []
    return [TextIssue("merge-conflict", text.count("\n", 0, start) + 2)]


def unclosed_comment(source: Uncommented, document: Document) -> list[TextIssue]:
    if source.unclosed is None:
        return []
    return [TextIssue("unclosed-comment", document.body_line + source.unclosed)]


def misplaced_keys(document: Document, *, source: bool) -> list[TextIssue]:
    """Privacy keys outside the frontmatter, where they have no effect."""
    found = keys_in_text(document.body, document.body_line, source=source)
    found |= _in_second_block(document)
    for doubt in document.doubts:  # in `tags: #private`, YAML sees a comment
        typed = (doubt.problem.correction or "").replace('"', " ")
        if doubt.effect == "cuts" and "tags" in doubt.keys and (tag := _TAG.search(typed)):
            found[doubt.problem.line] = tag[0]
    return [TextIssue("privacy", line, key) for line, key in sorted(found.items())]


def _in_second_block(document: Document) -> dict[int, str]:
    """Privacy keys in a second frontmatter block, which a template may leave behind."""
    rest = document.body.lstrip()
    if not rest.startswith("---"):
        return {}
    above = document.body_line - 1 + document.body.count("\n", 0, len(document.body) - len(rest))
    keys = privacy_keys(split_document(rest).fields)
    return {above + key.value.line: key.typed for key in keys if withholds(key)}


def _may_hold_keys(text: str) -> bool:
    """Prose often has these words, but seldom as a key. Code may yet be taken out of one."""
    if "#" in text and _MAY_BE_TAG.search(text):
        return True
    if ":" not in text and "=" not in text:
        return False
    return "::" in text or (any(key in text for key in _KEYS) and bool(_MAY_BE_VALUE.search(text)))


def keys_in_text(text: str, first_line: int, *, source: bool) -> dict[int, str]:
    """By line, each key or tag that would limit publication if it stood in the frontmatter."""
    if not _may_hold_keys(text):
        return {}
    text = _CODE.sub(lambda code: "\n" * code[0].count("\n"), text)
    found = [
        (tag.start(), tag[0])
        for tag in _TAG.finditer(text)
        if not source or _AMONG_TAGS_ALONE.match(text, tag.end())  # a source may quote a post
    ]
    has_setting = "::" in text or _MAY_BE_VALUE.search(text)
    for match in _KEY_IN_TEXT.finditer(text) if has_setting else ():
        typed, value = match[1] or match[3], match[2] or match[4]
        for key in privacy_keys(Value({typed: Value(value, 1)}, 1)):
            # A source may be a manual that documents another publishing tool's keys.
            if withholds(key) and not (source and match[1] and key.meant == "unpublished"):
                found.append((match.start(), typed))
    breaks = [line_end.start() for line_end in re.finditer("\n", text)] if found else []
    return {first_line + bisect_left(breaks, position): typed for position, typed in found}
