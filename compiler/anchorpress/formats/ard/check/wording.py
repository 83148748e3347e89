"""ARD's six warnings on details that writers often misremember. They do not check the facts."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.ard.check.rule_context import BRIEF, ArdRule, RuleContext
from anchorpress.formats.ard.read.documents import Document
from anchorpress.formats.ard.read.syntax import CITATION
from anchorpress.model.prose import inline_text, walk
from anchorpress.support.caching import cached
from anchorpress.support.patterns import regex

_PLAIN = "The berth is used all year."
_DECIMAL = r"(?<![\w.])\d{1,9}\.\d{1,9}(?!\.?\d)"
_ATTRIBUTION = r"\b(?:et al\b|[Pp]apers?\b|[Pp]reprint\b|[Ss]tudy\b|[Aa]ccording to\b)"
_AMOUNT = r"(?<![\w.,])\d[\d,.]{0,15}[kKM]?\+?"
_NUMBER = r"(?:\d{1,9}|one|two|three|four|five|six|seven|eight|nine|ten)"
_NOT_A_NAME = "It|This|That|Which|What|Who|He|She|One|Each|Either|Neither|None|Nothing|The|An|No"

_MASKS = {"inline-code": regex(r"`[^`]*`"), "url": regex(r"https?://\S+|\]\([^\s()]*+\)")}
_BLOCKQUOTE = regex(r"[ \t]*+(?:(?:[-*+]|\d{1,9}[.)])[ \t]++)?>")
_VERSION_TOKEN = regex(r"\d+(?:\.\d+)*")


def _rule(
    code: str,
    summary: str,
    why: str,
    fix: str,
    wrong: str,
    pattern: re.Pattern[str],
    exempt_in: tuple[str, ...] = (),
) -> ArdRule:
    def find(context: RuleContext) -> Iterator[Defect]:
        attestations = context.linked.index.attestations
        for document, lines in _lines(context).items():
            exempt = document.part == "attestation" and "attestation" in exempt_in
            for number, line in () if exempt else lines:
                if pattern.search(line) and (
                    words := _match(pattern, exempt_in, line, attestations)
                ):
                    message = f"“{words}”: {summary[0].lower()}{summary[1:]}"
                    yield Defect(document.note.path, number, message)

    why += " It is raised once for a line at most, and never in frontmatter or a code block."
    example = Example(BRIEF, _PLAIN, wrong)
    return ArdRule(
        code=code, level="warning", summary=summary, why=why, fix=fix, example=example, across=find
    )


@cached
def _lines(context: RuleContext) -> dict[Document, list[tuple[int, str]]]:
    return {document: list(_prose_lines(document)) for document in context.readable.values()}


def _match(
    pattern: re.Pattern[str],
    exempt_in: tuple[str, ...],
    line: str,
    attestations: Mapping[str, Document],
) -> str | None:
    handles = {citation[1] for citation in CITATION.finditer(line)}
    quoted = "blockquote" in exempt_in and _BLOCKQUOTE.match(line)
    if quoted or ("cited-line" in exempt_in and handles):
        return None
    for place, mask in _MASKS.items():
        if place in exempt_in:
            line = mask.sub("\0", line)
    found = list(pattern.finditer(line))
    if "attested-line" in exempt_in:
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


RULES = (
    _rule(
        "decimal-with-attribution",
        "An exact figure is attributed to a paper or its authors.",
        """Such figures are easily misremembered, and look exact all the same. Attestations are
        exempt.""",
        "Check the figure against the attestation.",
        "The paper puts the rate at 0.42.",
        regex(rf"{_DECIMAL}.{{0,60}}?{_ATTRIBUTION}|{_ATTRIBUTION}.{{0,60}}?{_DECIMAL}"),
        ("attestation",),
    ),
    _rule(
        "version-number",
        "A version number is not backed by an attestation.",
        """Versions are easily misremembered. Attestations, URLs and inline code are exempt, and so
        is a line that cites an attestation with the same number.""",
        "Cite an attestation that gives the version.",
        "The gauge runs v4.2.",
        regex(r"\b(?:v(?=\d{1,9}\.\d)|[Vv]ersion )(?P<token>\d{1,9}(?:\.\d{1,9}){0,5})"),
        ("attestation", "url", "inline-code", "attested-line"),
    ),
    _rule(
        "count-without-unit-citation",
        "A line has a count but no citation.",
        """A count of pages, lines, users or the like looks like a measurement. Attestations and
        inline code are exempt.""",
        "Cite where the count comes from.",
        "The log has 900 pages.",
        regex(
            rf"{_AMOUNT} (?:pages|lines|words|tokens|files|papers|documents|records|entries|tests"
            r"|users|participants|respondents|stars|downloads|citations|parameters|commits)\b"
        ),
        ("attestation", "inline-code", "cited-line"),
    ),
    _rule(
        "comparative-superlative",
        "A superlative or an exact tally claims knowledge of the whole field.",
        """“The fastest”, “the only” and “exactly three” hold only if everything else was looked at
        too. Block quotes are exempt.""",
        "Say what was compared, or quote the source that makes the claim.",
        "It is the fastest dredger.",
        regex(
            r"\b(?:the (?:only|best|worst|fastest|slowest|largest|smallest|highest|lowest|strongest"
            rf"|weakest|cheapest|biggest|(?:most|least) \w{{1,30}})|exactly {_NUMBER})\b",
            re.IGNORECASE,
        ),
        ("blockquote",),
    ),
    _rule(
        "named-feature-claim",
        "A named product or tool is said to have a feature.",
        "What a product supports or provides is easily assumed from similar products.",
        "Check the feature against the attestation.",
        "Tidelog supports two gauges.",
        regex(
            rf"(?<![\w-])(?!(?:{_NOT_A_NAME}) )[A-Z][\w-]{{1,40}}+[*_`]{{0,2}}"
            r" (?:supports|provides|implements|offers|enables|ships with)\b"
        ),
    ),
    _rule(
        "composed-effort-estimate",
        "A span of time is given that may be the writer's own estimate.",
        """A range such as “3–5 weeks” is seldom in a source. Attestations and block quotes are
        exempt.""",
        "Quote the source's estimate, or leave it out.",
        "The work takes 3–5 weeks.",
        regex(
            r"(?<![\w.-])\d{1,4}(?: ?[-–—] ?| to )\d{1,4} "
            r"(?:(?:developer|dev|engineer|person)[- ])?(?:hours|days|weeks|months|sprints)\b"
        ),
        ("attestation", "blockquote"),
    ),
)
