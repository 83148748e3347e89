"""How the format lets an author mend a comparison's faults, for findings and for `locate`."""

from anchorpress.model.nodes import Node

OTHER_PAGE = "Correct the page. If the citation follows another edition, waive this note."
UNREAD = "Compare by eye, or use a file of the same text that can be read."
_MEND = {
    "quotation": "Correct the quotation. Mark what it leaves out as […], and what it adds in"
    " square brackets.",
    "passage": "A representation is never edited. Convert the original again, into a new"
    " representation whose name ends in a date, and distil that. Then set the old distillate's"
    " `status` to `superseded`, name the new one in `superseded-by`, and ground its assertions"
    " anew.",
}
_RIGHT_FILE = "Make sure that this is the right file, in the right version."


def how_to_mend(node: Node, outcome: str) -> str:
    return _MEND[node.kind] if outcome == "differs" else f"{_RIGHT_FILE} {_MEND[node.kind]}"
