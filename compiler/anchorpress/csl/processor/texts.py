"""The elements that show a text, a number or a label."""

import re

from citeproc import model

from anchorpress.csl.processor.element import Element
from anchorpress.csl.processor.item import OLDER_NAMES, Item, field
from anchorpress.support.patterns import regex

_RANGE = regex(r"(?<![\w.-])([A-Za-z]?)([0-9]{1,9}) ?[-–] ?\1([0-9]{1,9})(?![\w.-])")
_ROMAN_RANGE = regex(r"\b([ivxlc]+)-([ivxlc]+)\b")
_SEVERAL = regex(r"[0-9ivxlc] ?(?:[-–,&]| and ) ?[A-Za-z]?[0-9ivxlc]")
_RANGED = ("volume", "issue", "chapter-number", "collection-number")
_LARGEST_ROMAN = 3999


class _Variable(Element):
    @property
    def variable(self) -> str:
        name = self.options.get("variable", "")
        return OLDER_NAMES.get(name, name)

    def with_ranges(self, variable: str, value: str) -> str:
        """citeproc-py puts a dash into any number with a hyphen, such as a report's."""
        if variable == "page":
            return _RANGE.sub(self._page_range, _ROMAN_RANGE.sub(r"\1–\2", value))
        return value.replace("-", "–") if variable in _RANGED and _RANGE.fullmatch(value) else value

    def _page_range(self, pages: re.Match[str]) -> str:
        letter, first, last = pages.groups()
        last = first[: -len(last)] + last  # `145-67` is written out first
        if int(last) <= int(first):
            return pages[0]
        short = last
        if len(last) == len(first):  # or citeproc-py would shorten 10-100 to 10-0
            short = model.FormatNumber._format_last_page(self, first, last)
        dash = self.locale.term("page-range-delimiter") or "–"
        return f"{letter}{first}{dash}{letter if short == last else ''}{short}"


class Text(_Variable, model.Text):
    """citeproc-py repeats a variable that a macro has put in the author's place."""

    def render(self, item: Item) -> str | None:
        options = self.options
        if "macro" in options:
            text = self.macros[options["macro"]].render(item)
        elif "variable" in options:
            text = self._value(item)
        else:
            text = self._term(item) if "term" in options else options.get("value")
        return self.markup(text, item.is_english) if text else None

    def _value(self, item: Item) -> str | None:
        variable = self.variable
        if variable == "year-suffix":  # no field of a record, so it cannot make a group empty
            return None
        if not isinstance(value := item.ask(variable), str):
            return None
        item.show(variable)
        if self.options.get("form") == "short":
            value = item.reference.get(f"{variable}-short", value)
        return field(variable, self.with_ranges(variable, value))


class Number(_Variable, model.Number):
    """citeproc-py finds no variable that has a hyphen in its name, and drops leading zeros."""

    def render(self, item: Item) -> str | None:
        variable = self.variable
        if not isinstance(value := item.ask(variable), str):
            return None
        item.show(variable)
        text = self.with_ranges(variable, value)
        if ("is-numeric", variable) in item.facts and self.options.get(
            "form", "numeric"
        ) != "numeric":
            text = re.sub(r"\b[0-9]{1,9}\b", lambda digits: self._in_form(int(digits[0])), text)
        return self.markup(field(variable, text), item.is_english)

    def _in_form(self, number: int) -> str:
        form = self.options["form"]
        if form == "roman":
            return str(model.romanize(number).lower() if 0 < number <= _LARGEST_ROMAN else number)
        word = self.locale.term(f"long-ordinal-{number:02}") if form == "long-ordinal" else ""
        return word or self.locale.ordinal(number, self.variable)


class Label(_Variable, model.Label):
    """citeproc-py labels a variable that is empty, and writes "Nos." before 92-500."""

    def render(self, item: Item) -> str | None:
        variable = self.variable
        value = item.reference.get(variable)
        if not isinstance(value, str) or variable in item.substituted:
            return None
        if variable.startswith("number-of-"):
            return self.of(variable, plural=value != "1")
        counts = variable == "page" or ("is-numeric", variable) in item.facts
        is_code = variable == "number" and not re.search("[,&–]", value)  # as in "No. 92-500"
        return self.of(variable, plural=counts and not is_code and bool(_SEVERAL.search(value)))

    def of(self, term: str, *, plural: bool) -> str | None:
        return self.markup(self.process(None, term, plural))
