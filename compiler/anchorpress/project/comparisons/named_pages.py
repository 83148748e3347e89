"""Tell whether a quotation stands on the page that its citation names."""

from anchorpress.model.cited_pages import cited_pages
from anchorpress.model.nodes import Node
from anchorpress.project.comparisons.located import Located

# A page so far past the file's end is no slip: the work has other numbers than this file.
_FAR_PAST_THE_END = 20


def other_page(node: Node, located: Located) -> str | None:
    """The pages that it names, as typed, if it was found and touches none of them."""
    match = located.match
    if node.kind != "quotation" or match.outcome != "found" or not match.pages:
        return None
    cited = cited_pages(node.fact("citation") or "")
    touched = {*map(str, match.pages), *(label.casefold() for label in match.labels)}
    if not cited.names or touched.intersection((*cited.names, cited.typed.casefold())):
        return None
    if count := located.unlabelled_pages:
        numbers = [int(name) for name in cited.names if name.isdigit()]
        if not numbers or min(numbers) > count + _FAR_PAST_THE_END:
            return None
    return cited.typed
