"""Double brackets, in a format where they make no link."""

from anchorpress.graph.prose import Link


def as_typed(wikilink: Link) -> str:
    label = f"|{wikilink.text}" if wikilink.aliased else ""
    return f"[[{wikilink.target}{label}]]"
