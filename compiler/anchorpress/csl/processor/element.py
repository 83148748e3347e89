"""What all corrected elements share: the locale, and the steps that finish their text."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from anchorpress.csl import rich_text
from anchorpress.csl.processor.locale import Locale
from anchorpress.csl.processor.text_case import in_case
from anchorpress.csl.rich_text import END, QUOTED
from anchorpress.support.patterns import regex

_FORMATS = {
    ("font-style", "italic"): rich_text.ITALIC,
    ("font-style", "oblique"): rich_text.ITALIC,
    ("font-style", "normal"): rich_text.UPRIGHT,
    ("font-variant", "small-caps"): rich_text.SMALL_CAPS,
    ("font-weight", "bold"): rich_text.BOLD,
    ("text-decoration", "underline"): rich_text.UNDERLINED,
    ("vertical-align", "sup"): rich_text.RAISED,
    ("vertical-align", "sub"): rich_text.LOWERED,
}
_INNER_QUOTATION = regex(r'(?<!\w)["“„]([^"“”„]+)["”“](?!\w)')


class Element:
    """Comes before citeproc-py's class. That searches the XML anew at each step, which takes
    over ten times as long, and applies `text-case` and formatting to only some elements."""

    locale: Locale
    macros: dict[str, Any]
    attrib: Any

    @cached_property
    def options(self) -> dict[str, str]:
        return dict(self.attrib)

    @cached_property
    def children(self) -> list[Any]:
        element: Any = self
        return list(element)

    def get_single_term(self, name: str, form: str | None = None) -> str:
        return self.locale.term(name, form)

    def get_plural_term(self, name: str, form: str | None = None) -> str:
        return self.locale.term(name, form, plural=True)

    def preformat(self, text: str) -> str:
        return text

    def joined(self, texts: Iterable[str | None]) -> str:
        return self.options.get("delimiter", "").join(filter(None, texts))

    def markup(self, text: str | None, is_english: bool = True) -> str | None:
        if not text:
            return None
        options = self.options
        if options.get("strip-periods") == "true":
            text = text.replace(".", "")
        if "text-case" in options:
            text = in_case(text, options["text-case"], is_english)
        opening, closing = self._formatting
        text = opening + text + closing
        if options.get("quotes") == "true":
            text = self._quoted(text)
        text = options.get("prefix", "") + text + options.get("suffix", "")
        return f" {text} " if "display" in options else text  # a reference is one line here

    @cached_property
    def _formatting(self) -> tuple[str, str]:
        marks = [_FORMATS[option] for option in self.options.items() if option in _FORMATS]
        return "".join(marks), END * len(marks)

    def _quoted(self, text: str) -> str:
        term = self.locale.term
        text = _INNER_QUOTATION.sub(
            lambda inner: term("open-inner-quote") + inner[1] + term("close-inner-quote"), text
        )
        return f"{term('open-quote')}{text}{QUOTED}{term('close-quote')}{END}"
