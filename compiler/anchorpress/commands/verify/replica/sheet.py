"""Compare the wording in a review page's data with its replica's. Texts have their own check."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from anchorpress.commands.verify.html_tree import in_english
from anchorpress.commands.verify.review_tables import spelled_out
from anchorpress.emit.site.review.pair_index import INDEX

_FORM = frozenset({"data-review", "data-record", "data-sheet"})
_SCRIPT = re.compile(rf"(\.\./)*({INDEX}|assets/js/review-\w+\.js)")


def sheet_faults(shown: str, replica: str, *, has_closed: bool) -> Iterator[str]:
    """A page may close more pairs than its replica, for words left out without a sign."""
    theirs, ours = (_wording(spelled_out(in_english(each))) for each in (shown, replica))
    for what in theirs if has_closed else theirs | ours:
        if theirs.get(what) != ours.get(what):
            yield f"What it tells a reviewer of {what} is not what the bundle gives."


def is_of_form(element: Element) -> bool:
    """Whether only a page with a pair to review has it."""
    if element.tag == "script" and "src" in element.attrib:
        return _SCRIPT.fullmatch(element.attrib["src"]) is not None
    return element.tag == "noscript" or not _FORM.isdisjoint(element.attrib)


def _wording(sheet: dict[str, Any]) -> dict[str, object]:
    found: dict[str, object] = {
        "the chapter": [sheet[key] for key in ("report", "chapter", "title")],
        "the form": sheet["words"],
    }
    sides = sheet["sides"]
    for name, kind, whole, url, *_ in sides:
        found[name] = kind, sheet["wholes"][whole], url
    for scope, upper, lower, verdicts, *_ in sheet["pairs"]:
        found[f"{sides[upper][0]} on {sides[lower][0]}"] = scope, verdicts
    return found
