"""Queries: open doubts about one node, which hold down all that rests on it."""

from msgspec import Struct

from anchorpress.model.verdicts import Verdict


class Query(Struct, frozen=True, gc=False):
    """A query as it stands on its own node, on that node's note, and on all above it."""

    code: str  # of its finding
    reason: str  # its code among a node's reasons
    node: str | None  # what is in doubt; in an edition, None if that is not published
    detail: str | None = None
    reply: str | None = None  # the authors' reason for waiving it
    open: bool = True  # False once a waiver has closed it


# In an edition, in place of an open query of which readers may learn nothing more.
UNDISCLOSED = Query("undisclosed", "undisclosed", None)


class RaisedQuery(Struct, frozen=True, gc=False):
    """What a rule adds to a finding to make it a query."""

    node: str
    reason: str
    detail: str | None = None
    subjects: tuple[str, ...] = ()  # by any of which a waiver's `text` may name it
    places: tuple[str, ...] = ()  # IDs that a waiver's `path` may give in place of the finding's
    also: tuple[str, ...] = ()  # other markers on the same words, which are in doubt alike
    closed_by_waiver: bool = True  # else a waiver only silences the finding, and replies
    voids: tuple[str, ...] = ()  # the checks of its note that do not stand while it is open
    voids_facts: tuple[str, ...] = ()  # the facts of that note and its parts which say the same
    verdict: tuple[str, Verdict] | None = None  # that raised it, after the ID of its pair
