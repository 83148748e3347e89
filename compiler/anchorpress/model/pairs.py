"""Build pairs: a claim and one piece of its evidence, as a reviewer sees them."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.model.context import Context, struck_context
from anchorpress.model.nodes import Node
from anchorpress.model.prose import is_plain, plain_text

Scope = Literal["source", "assertion", "chapter"]
SideName = Literal["upper", "lower"]
_SCOPES: dict[str, Scope] = {"statement": "source", "assertion": "assertion", "citation": "chapter"}


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Pair(Struct, frozen=True, dict=True):
    """Does `lower` support `upper`? A statement's quotations together make one lower side."""

    id: str
    scope: Scope
    upper: Node
    lower: tuple[Node, ...]

    @property
    def note(self) -> str:
        """The note that a verdict on this pair counts for."""
        return self.upper.owner

    @property
    def reviewable(self) -> bool:
        """Whether both texts are here, exactly as the vault has them."""
        for node in self.lower:
            if not node.text or node.redacted:
                return False
        return bool(self.upper.text) and not self.upper.redacted

    @property
    def upper_text(self) -> str:
        return self.upper.text or ""

    @property
    def lower_text(self) -> str:
        return side_text(self.lower)

    @cached_property
    def digests(self) -> tuple[str, str]:
        """Of the upper and the lower text."""
        return text_digest(self.upper_text), text_digest(self.lower_text)

    @property
    def context(self) -> dict[SideName, list[Context]]:
        """All that the pair shows beside its two texts."""
        return {"upper": side_context((self.upper,)), "lower": side_context(self.lower)}

    @cached_property
    def context_digests(self) -> dict[str, str | None]:
        """By side and key, as in `lower.script`."""
        return {
            f"{side}.{key}": digest
            for side, items in self.context.items()
            for key, digest in digests_by_key(items).items()
        }

    @property
    def has_table(self) -> bool:
        """Whether its claim is the caption of a table."""
        return any(item.key == "table" for item in self.upper.context)

    def without_table(self) -> "Pair":
        """As releases up to 0.6 showed it."""
        context = tuple(item for item in self.upper.context if item.key != "table")
        return Pair(self.id, self.scope, replace(self.upper, context=context), self.lower)


def pair_id(upper: Node, lower: str) -> str:
    return upper.id if upper.kind == "statement" else f"{upper.id}<-{lower}"


def pairs_under(upper: Node, nodes: Mapping[str, Node]) -> list[Pair]:
    """The pairs whose upper side is this node. A dead anchor makes no pair."""
    scope = _SCOPES.get(upper.kind)
    lower = [node for target in upper.rests_on if (node := nodes[target]).kind != "missing"]
    if scope is None or not lower:
        return []
    if scope == "source":
        return [Pair(upper.id, scope, upper, tuple(lower))]
    return [
        Pair(pair_id(upper, node.id), scope, upper, (_as_shown(node, nodes),)) for node in lower
    ]


def side_text(nodes: tuple[Node, ...]) -> str:
    """Stored verdicts hold this text's digest, so changing its format would invalidate them all."""
    return _in_context(nodes[0]) if len(nodes) == 1 else "\n\n".join(map(_in_context, nodes))


def side_context(nodes: tuple[Node, ...]) -> list[Context]:
    items: list[Context] = []
    for node in nodes:
        if node.kind == "assertion" and node.title != node.text:
            items.append(Context("title", node.title))
        items += node.context
        if not is_plain(node.prose):
            items += struck_context(node.prose)
    return items


def digests_by_key(items: Iterable[Context]) -> dict[str, str | None]:
    """One digest for all items of a key. None if any of them is withheld."""
    own: dict[str, list[str | None]] = {}
    for item in items:
        digest = item.sha256 or (None if item.text is None else text_digest(item.text))
        own.setdefault(item.key, []).append(digest)
    return {
        key: None if None in digests else text_digest("\n".join(map(str, digests)))
        for key, digests in own.items()
    }


def _as_shown(node: Node, nodes: Mapping[str, Node]) -> Node:
    """A stored source that is cited as a whole is judged by its summary and key passages.

    Those are what its card shows, so the pair is the same in the vault and in an edition.
    """
    if node.kind != "source" or not (node.sections or node.rests_on):
        return node
    if node.source and node.source.type == "publication":
        return node
    passages = [nodes[name] for name in node.rests_on]
    texts = [*(plain_text(part.prose) for part in node.sections), *(p.text for p in passages)]
    complete = all(texts) and not node.withheld
    text = "\n\n".join(filter(None, texts)) if complete else None
    redacted = node.redacted or any(passage.redacted for passage in passages)
    return replace(node, text=text, prose=(), redacted=redacted)


def _in_context(node: Node) -> str:
    text = node.text or ""
    if node.computation:
        return f"python {node.computation.script} → {text}"
    if node.kind == "passage" and node.heading_path:
        return f"{' > '.join(node.heading_path)}\n{text}"
    return text
