"""Write one script that lists the digests of all an edition's pairs, for every review page to load.

A page holds one chapter. To follow a stored verdict as the build does, it must also know which
pairs there are elsewhere.
"""

from collections import defaultdict

import msgspec

from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.pairs import digests_by_key, side_context, side_text, text_digest
from anchorpress.model.places import claim_digest

INDEX = "review/pairs.js"
_DIGITS = 12  # enough to tell texts apart. No verdict is bound by these digests.


def pair_index(edition: Edition) -> bytes:
    places: dict[str | tuple[str, ...], int] = {}
    notes: dict[str, int] = {}
    sides: list[tuple[object, ...]] = []

    def place(nodes: tuple[Node, ...]) -> int:
        first = nodes[0].id
        key = first if len(nodes) == 1 else tuple([node.id for node in nodes])
        found = places.setdefault(key, len(sides))
        if found == len(sides):
            note, mark, rest = first.partition("#")
            sides.append((notes.setdefault(note, len(notes)), mark + rest, *_digests(nodes)))
        return found

    pairs: dict[str, list[int]] = defaultdict(list)  # by scope: upper, lower, upper, lower…
    for pair in edition.pairs():
        if pair.reviewable:
            pairs[pair.scope] += place((pair.upper,)), place(pair.lower)
    listed = {"notes": [*notes], "sides": sides, "pairs": pairs}
    return b"window.anchorpressPairIndex = %s;\n" % msgspec.json.encode(listed)


def _digests(nodes: tuple[Node, ...]) -> tuple[object, ...]:
    text = side_text(nodes)
    own = text_digest(text)[:_DIGITS]
    if not (context := side_context(nodes)):
        return (own,)
    digests = digests_by_key(context)
    short = {key: digest and digest[:_DIGITS] for key, digest in digests.items()}
    return own, short, claim_digest(text, digests)
