"""A citation as a draft writes it, whatever the syntax."""

from typing import Literal

from msgspec import Struct

from anchorpress.model.prose import Marker
from anchorpress.support import limits


class Cite(Struct, frozen=True):
    key: str
    line: int
    # What the sentence needs in the citation's place: nothing, the year, or authors and year.
    spoken: Literal["", "year", "authors"] = ""
    prefix: str = ""
    locator: str = ""


class Cites(list[Cite]):
    """Until it is linked, a marker's label is the position of its citation in this list."""

    def marker(self, cite: Cite) -> Marker:
        if len(self) == limits.FOOTNOTES:
            raise limits.LimitError(f"it has more citations than the limit of {len(self):,}.")
        self.append(cite)
        return Marker(str(len(self) - 1), cite.line)
