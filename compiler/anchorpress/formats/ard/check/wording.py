"""The six kinds of wording that writers tend to supply from memory and not from a source."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from anchorpress.checks.rule import Defect, Rule
from anchorpress.formats.ard.read.documents import Document
from anchorpress.formats.ard.read.syntax import CITATION
from anchorpress.formats.ard.rules import wording as rules
from anchorpress.model.findings import Finding
from anchorpress.model.prose import inline_text, walk


class _Trigger(NamedTuple):
    rule: Rule
    pattern: re.Pattern[str]
    silent_in: tuple[str, ...] = ()


_DECIMAL = r"(?<![\w.])\d{1,9}\.\d{1,9}(?!\.?\d)"
_ATTRIBUTION = r"\b(?:et al\b|[Pp]apers?\b|[Pp]reprint\b|[Ss]tudy\b|[Aa]ccording to\b)"
_AMOUNT = r"(?<![\w.,])\d[\d,.]{0,15}[kKM]?\+?"
_NUMBER = r"(?:\d{1,9}|one|two|three|four|five|six|seven|eight|nine|ten)"
_NOT_A_NAME = "It|This|That|Which|What|Who|He|She|One|Each|Either|Neither|None|Nothing|The|An|No"

_TRIGGERS = (
    _Trigger(
        rules.DECIMAL,
        re.compile(rf"{_DECIMAL}.{{0,60}}?{_ATTRIBUTION}|{_ATTRIBUTION}.{{0,60}}?{_DECIMAL}"),
        ("attestation",),
    ),
    _Trigger(
        rules.VERSION,
        re.compile(r"\b(?:v(?=\d{1,9}\.\d)|[Vv]ersion )(?P<token>\d{1,9}(?:\.\d{1,9}){0,5})"),
        ("attestation", "url", "inline-code", "attested-line"),
    ),
    _Trigger(
        rules.COUNT,
        re.compile(
            rf"{_AMOUNT} (?:pages|lines|words|tokens|files|papers|documents|records|entries|tests"
            r"|users|participants|respondents|stars|downloads|citations|parameters|commits)\b"
        ),
        ("attestation", "inline-code", "cited-line"),
    ),
    _Trigger(
        rules.SUPERLATIVE,
        re.compile(
            r"\b(?:the (?:only|best|worst|fastest|slowest|largest|smallest|highest|lowest|strongest"
            rf"|weakest|cheapest|biggest|(?:most|least) \w{{1,30}})|exactly {_NUMBER})\b",
            re.IGNORECASE,
        ),
        ("blockquote",),
    ),
    _Trigger(
        rules.FEATURE,
        re.compile(
            rf"(?<![\w-])(?!(?:{_NOT_A_NAME}) )[A-Z][\w-]{{1,40}}+[*_`]{{0,2}}"
            r" (?:supports|provides|implements|offers|enables|ships with)\b"
        ),
    ),
    _Trigger(
        rules.EFFORT,
        re.compile(
            r"(?<![\w.-])\d{1,4}(?: ?[-–—] ?| to )\d{1,4} "
            r"(?:(?:developer|dev|engineer|person)[- ])?(?:hours|days|weeks|months|sprints)\b"
        ),
        ("attestation", "blockquote"),
    ),
)
_MASKS = {"inline-code": re.compile(r"`[^`]*`"), "url": re.compile(r"https?://\S+|\]\([^\s()]*+\)")}
_BLOCKQUOTE = re.compile(r"[ \t]*+(?:(?:[-*+]|\d{1,9}[.)])[ \t]++)?>")
_VERSION_TOKEN = re.compile(r"\d+(?:\.\d+)*")


def wording_findings(document: Document, attestations: Mapping[str, Document]) -> Iterator[Finding]:
    """At most one for each rule and line."""
    everywhere = {"attestation"} if document.part == "attestation" else set()
    triggers = [trigger for trigger in _TRIGGERS if everywhere.isdisjoint(trigger.silent_in)]
    for number, line in _prose_lines(document):
        for trigger in triggers:
            if trigger.pattern.search(line) and (words := _offence(trigger, line, attestations)):
                message = f"“{words}”: {trigger.rule.summary[0].lower()}{trigger.rule.summary[1:]}"
                yield trigger.rule.finding(Defect(document.note.path, number, message))


def _offence(trigger: _Trigger, line: str, attestations: Mapping[str, Document]) -> str | None:
    silent_in = trigger.silent_in
    handles = {citation[1] for citation in CITATION.finditer(line)}
    quoted = "blockquote" in silent_in and _BLOCKQUOTE.match(line)
    if quoted or ("cited-line" in silent_in and handles):
        return None
    for place, mask in _MASKS.items():
        if place in silent_in:
            line = mask.sub("\0", line)
    found = list(trigger.pattern.finditer(line))
    if "attested-line" in silent_in:
        cited = [_numbers_in(attestations[h].source.text) for h in handles & attestations.keys()]
        found = [match for match in found if not any(match["token"] in known for known in cited)]
    return found[0][0] if found else None


@lru_cache(maxsize=256)
def _numbers_in(attestation: str) -> frozenset[str]:
    return frozenset(_VERSION_TOKEN.findall(attestation))


def _prose_lines(document: Document) -> Iterator[tuple[int, str]]:
    """Each line of the body outside code blocks, with its number in the file."""
    source = document.source
    texts = source.text.split("\n")
    numbers = (document.body_line + index for index in source.lines or range(len(texts)))
    lines = dict(zip(numbers, texts, strict=False))
    for block in walk(document.note.body):
        if block.kind == "code":
            fenced = any(fence in lines.get(block.line, "") for fence in ("```", "~~~"))
            length = fenced + len(inline_text(block.inlines).removesuffix("\n").split("\n"))
            lines.update(dict.fromkeys(range(block.line, block.line + length), ""))
    return ((number, text) for number, text in lines.items() if text)
