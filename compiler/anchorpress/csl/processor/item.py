"""One record as citeproc-py's elements read it, and what has been shown of it so far."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from anchorpress.csl.processor.locale import Locale
from anchorpress.csl.rich_text import ADDRESS, END, FIELD, KEEP_CASE, marked, unmarked
from anchorpress.csl.variables import NAMES, TEXTS
from anchorpress.support.patterns import regex

_DOI_PREFIX = regex(r"^(?:(?:https?://)?(?:dx\.|www\.)?doi\.org/|doi: ?)", re.IGNORECASE)
_NUMBER = r"[^\W\d_]*\d+[^\W\d_]*"
_NUMERIC = regex(rf"{_NUMBER}(?: ?[-–,&] ?{_NUMBER})*")
# Styles for CSL 1.0.1 use these names.
OLDER_NAMES = {"event": "event-title", "part": "part-number", "supplement": "supplement-number"}


class Item:
    def __init__(self, record: Mapping[str, Any], locale: Locale, is_note: bool) -> None:
        self.reference = fields = {key: value for key, value in record.items() if key != "type"}
        if "DOI" in fields:
            fields["DOI"] = _DOI_PREFIX.sub("", fields["DOI"])
        if "page" in fields:
            fields["page"] = re.sub(" ?--+ ?", "-", fields["page"])
            fields["page-first"] = re.split("[-–,&]", fields["page"])[0].strip()
        language = fields.get("language")
        self.is_english = language.lower().startswith("en") if language else locale.is_english
        self.facts = frozenset(_facts(record["type"], fields, is_note))
        self.shown: list[str] = []  # variables, in order
        self.substituted: set[str] = set()  # they stand in the author's place, and nowhere else
        self.substituting = 0
        self.asked = self.answered = 0  # for variables, which decides whether a group is shown

    @property
    def is_identified(self) -> bool:
        """Whether what is shown tells which work this is. Many styles omit an article's title."""
        telling = {"title", "title-short", "container-title", "container-title-short"}
        if telling.isdisjoint(self.reference):
            telling = {*TEXTS, *NAMES}
        return not telling.isdisjoint(self.shown)

    def ask(self, variable: str) -> Any:
        self.asked += 1
        return None if variable in self.substituted else self.reference.get(variable)

    def show(self, variable: str) -> None:
        self.answered += 1
        self.shown.append(variable)
        if self.substituting:
            self.substituted.add(variable)


def _facts(kind: str, fields: Mapping[str, Any], is_note: bool) -> Iterator[tuple[str, str]]:
    """What a style's conditions can find to be true."""
    yield "type", kind
    if is_note:
        yield "position", "first"
    for name, value in fields.items():
        yield "variable", name
        if isinstance(value, str) and _NUMERIC.fullmatch(value):
            yield "is-numeric", name
        elif isinstance(value, dict) and value.get("circa"):
            yield "is-uncertain-date", name


def field(variable: str, text: str) -> str:
    if variable in ("URL", "DOI"):
        return f"{FIELD}{ADDRESS}{unmarked(text)}{END}{END}"
    if variable == "number":  # an identifier, which another case would spoil
        return f"{FIELD}{KEEP_CASE}{marked(text)}{END}{END}"
    return f"{FIELD}{marked(text)}{END}"
