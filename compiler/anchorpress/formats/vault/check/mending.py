"""How the format lets an author mend a comparison's faults, for findings and for `locate`."""

from anchorpress.model.nodes import Node
from anchorpress.project.comparisons.located import Copies
from anchorpress.support.command_line import command_line

OTHER_PAGE = "Correct the page. If the citation follows another edition, waive this note."
UNREAD = "Compare by eye, or use a file of the same text that can be read."
_QUOTATION = (
    "Correct the quotation. Mark what it leaves out as […], and what it adds in square brackets."
)
_RIGHT_FILE = "Make sure that this is the right file, in the right version."


def how_to_mend(node: Node, outcome: str, copies: Copies) -> str:
    advice = _QUOTATION if node.kind == "quotation" else _convert_again(copies)
    return advice if outcome == "differs" else f"{_RIGHT_FILE} {advice}"


def _convert_again(copies: Copies) -> str:
    """A private source's names stay out of the command, since reports end up in logs."""
    if copies.secret or copies.withdrawn:
        how = "`anchorpress add VAULT ORIGINAL --supersedes SOURCE`"
    else:
        words = ["add", ".", copies.original.path or "ORIGINAL", "--supersedes", copies.note]
        how = f"`anchorpress {command_line(words)}`, in the vault's folder"
    return (
        f"A representation is never edited. Convert the original again with {how}. Then ground anew"
        " the claims that it names."
    )
