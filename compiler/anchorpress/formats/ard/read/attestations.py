"""Find an attestation's summary, and its key passages or numbered details."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.formats.ard.read.syntax import flag_claims
from anchorpress.model.prose import Block, Prose, inline_text, rewrite, walk
from anchorpress.parsing.comments.strip import Uncommented, strip_comments
from anchorpress.parsing.yaml_values import Value
from anchorpress.support.patterns import regex

Role = Literal["lead", "summary", "passages", "details", "other"]

_HEADINGS: dict[Role, re.Pattern[str]] = {
    "summary": regex(r"(?:\w+ )?summary\b", re.IGNORECASE),
    "passages": regex(r"key (?:passage|quot)", re.IGNORECASE),
    "details": regex(r"attested details?\b", re.IGNORECASE),
}
_COMMENT_START = regex("[%<{]")
_QUOTED_LINE = regex(r"^[ \t]*>.*", re.MULTILINE)
_STRUCTURE = regex(r"^(?:## |> )", re.MULTILINE)
_TYPED_NUMBER = regex(r"\s*([0-9]{1,9})[.)]")


class Attested(Struct, frozen=True):
    """The parts of an attestation. Passages and details are given by their block IDs."""

    summary: Prose
    passages: tuple[str, ...]
    counted: frozenset[str]  # the passages whose ID is only their position
    details: dict[str, str]  # by number
    repeated_numbers: frozenset[str]
    flat: bool
    thin: bool


def without_comments(body: str) -> Uncommented:
    """Remove comments, except on quoted lines, where the marks are part of the source."""

    def masked(line: re.Match[str]) -> str:
        return _COMMENT_START.sub("\\g<0>\0", line[0])  # no text holds a zero byte

    source = strip_comments(_QUOTED_LINE.sub(masked, body))
    return replace(source, text=source.text.replace("\0", ""))


def read_attested(
    body: Prose, file: str, visible: str, fields: Value, in_flat_folder: bool
) -> tuple[Prose, Attested]:
    """Give each passage and detail a block ID. Return the new body, and the parts found."""
    blocks = list(_with_roles(body))
    roles = {role for role, _ in blocks}
    # `attestations/` alone does not imply the flat dialect: the folder may have been renamed.
    flat = in_flat_folder and ("details" in roles or not fields.get("provenance").text)
    names = _BlockIds(body, file.split("\n"))
    structured = any(role == "passages" and b.kind in ("quote", "list") for role, b in blocks)
    named: list[Block] = []
    for role, block in blocks:
        if role == "details" and block.kind == "list" and block.info and flat:
            named += names.details_of(block)
        elif role in ("passages", "details") and block.kind == "list":
            named.append(replace(block, children=tuple(map(names.passage, block.children))))
        else:
            named.append(
                names.passage(block) if _is_passage(block, role, roles, structured) else block
            )
    attested = Attested(
        summary=_summary(blocks, flat),
        passages=tuple(names.passages),
        counted=frozenset(names.passages).difference(names.typed),
        details=names.details,
        repeated_numbers=frozenset(names.repeated),
        flat=flat,
        thin=not _STRUCTURE.search(visible),
    )
    return tuple(named), attested


def _with_roles(body: Prose) -> Iterator[tuple[Role, Block]]:
    """A deeper heading stays within its section, but passages are never part of the summary."""
    role: Role = "lead"
    level = 6
    for block in body:
        if block.kind == "heading":
            title = " ".join(inline_text(block.inlines).split())
            known = next((name for name, shape in _HEADINGS.items() if shape.match(title)), None)
            if block.level <= level or (known and role in ("other", "summary") and known != role):
                role, level = known or "other", block.level
        yield role, block


def _is_passage(block: Block, role: Role, roles: set[Role], structured: bool) -> bool:
    if block.kind == "quote":
        return role in ("passages", "summary") or "passages" not in roles
    # If the section has quotations or lists, its paragraphs only introduce them.
    kinds = ("code", "table") if structured else ("code", "table", "paragraph")
    return role == "passages" and block.kind in kinds


def _summary(blocks: list[tuple[Role, Block]], flat: bool) -> Prose:
    """The summary without its quotations, which the source's disclosure level may withhold."""
    summary = [block for role, block in blocks if role == "summary"][1:]  # less its heading
    if not summary:
        lead = [block for role, block in blocks if role == "lead" and block.kind == "paragraph"]
        summary = lead if flat else lead[:1]
    own = rewrite(tuple(summary), lambda b: None if b.kind == "quote" else replace(b, anchor=None))
    return flag_claims(own)


class _BlockIds:
    """Assigns block IDs: `d3` to detail 3; to a passage, the author's ID or `p1`, `p2`…"""

    def __init__(self, body: Prose, lines: list[str]) -> None:
        self._lines = lines
        self.typed = Counter(block.anchor for block in walk(body) if block.anchor)
        self._free = (name for n in count(1) if (name := f"p{n}") not in self.typed)
        self.passages: list[str] = []
        self.details: dict[str, str] = {}
        self.repeated: set[str] = set()

    def passage(self, block: Block) -> Block:
        own = next((inner.anchor for inner in walk([block]) if inner.anchor), "")
        usable = self.typed[own] == 1 and not re.fullmatch(r"d\d+", own)
        self.passages.append(own if usable else next(self._free))
        return _with_id(block, self.passages[-1])

    def details_of(self, block: Block) -> Iterator[Block]:
        """Make each detail its own list, so that the page keeps any gaps in the numbering."""
        numbers = [_TYPED_NUMBER.match(self._lines[item.line - 1]) for item in block.children]
        typed = [str(int(number[1])) for number in numbers if number]
        if len(typed) < len(numbers) or len(set(typed)) == 1:  # "1." throughout counts upwards
            typed = [str(int(block.info) + offset) for offset in range(len(numbers))]
        for number, item in zip(typed, block.children, strict=True):
            if number in self.details:
                self.repeated.add(number)
            name = None if number in self.details else self.details.setdefault(number, f"d{number}")
            yield Block("list", children=(_with_id(item, name),), line=item.line, info=number)


def _with_id(block: Block, name: str | None) -> Block:
    inner = rewrite(block.children, lambda child: replace(child, anchor=None))
    return replace(block, anchor=name, children=inner)
