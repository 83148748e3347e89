"""The parsed form of a citation, shared by Markdown and LaTeX drafts."""

from typing import Literal

from msgspec import Struct

from anchorpress.model.prose import Marker
from anchorpress.support import limits


class Cite(Struct, frozen=True):
    key: str
    line: int
    # What to show in the sentence: nothing, the year, or authors and year.
    in_text: Literal["", "year", "authors"] = ""
    prefix: str = ""
    locator: str = ""


class Cites(list[Cite]):
    """Until it is linked, a marker's label is the position of its citation in this list."""

    def marker(self, cite: Cite) -> Marker:
        if len(self) == limits.FOOTNOTES:
            raise limits.LimitError(f"it has more citations than the limit of {len(self):,}.")
        self.append(cite)
        return Marker(str(len(self) - 1), cite.line)
