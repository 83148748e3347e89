"""Write one script that lists the digests of all an edition's pairs, for every review page to load.

A page holds one chapter. To follow a stored verdict as the build does, it must also know which
pairs there are elsewhere.
"""

import msgspec

from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.pairs import digests_by_key, side_context, side_text, text_digest
from anchorpress.model.places import claim_digest

INDEX = "review/pairs.js"
_DIGITS = 12  # enough to tell texts apart. No verdict is bound by these digests.


def pair_index(edition: Edition) -> bytes:
    places: dict[tuple[str, ...], int] = {}
    sides: list[tuple[object, ...]] = []

    def place(nodes: tuple[Node, ...]) -> int:
        found = places.setdefault(tuple([node.id for node in nodes]), len(sides))
        if found == len(sides):
            sides.append(_side(nodes))
        return found

    reviewable = (pair for pair in edition.pairs() if pair.reviewable)
    pairs = [(pair.scope, place((pair.upper,)), place(pair.lower)) for pair in reviewable]
    return b"window.anchorpressPairs = %s;\n" % msgspec.json.encode(
        {"sides": sides, "pairs": pairs}
    )


def _side(nodes: tuple[Node, ...]) -> tuple[object, ...]:
    text = side_text(nodes)
    side = nodes[0].id, text_digest(text)[:_DIGITS]
    if not (context := side_context(nodes)):
        return side
    digests = digests_by_key(context)
    short = {key: digest and digest[:_DIGITS] for key, digest in digests.items()}
    return *side, short, claim_digest(text, digests)
