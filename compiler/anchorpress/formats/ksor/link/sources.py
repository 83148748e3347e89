"""Build the node for an entry under a concept's `sources`."""

import hashlib
import re
from urllib.parse import unquote

from anchorpress.formats.ksor.link.links import Links
from anchorpress.model.nodes import NOBODY, Node, Privacy, Section, Source, facts
from anchorpress.model.prose import Block, Link
from anchorpress.parsing.web_addresses import without_login
from anchorpress.parsing.yaml_values import Value


def source_node(entry: Value, links: Links) -> Node:
    """Concepts that describe a source identically share its node.

    The ID is made from all that the node shows, and the node names no file, so nothing on it can
    come from a concept that the reader may not see.
    """
    label = entry.get("id").text or ""
    title, resource = (without_login(entry.get(key).text or "") for key in ("title", "resource"))
    target = links.find(unquote(resource)) if re.fullmatch(r"[^\s#?:][^:]*", resource) else "dead"
    closed = not isinstance(target, str) and not links.is_open(target, resource, entry.line)
    concept = None if isinstance(target, str) else target.concept
    identity = [label, title, resource, concept.id if concept else "", "closed" if closed else ""]
    digest = hashlib.sha256("\n".join(identity).encode()).hexdigest()[:8]
    words = re.findall(r"[^\W_]+", (label or title).lower())
    slug = f"{'-'.join(words)[:48].rstrip('-') or 'source'}-{digest}"
    name = " ".join((title or resource or label or slug).split())
    record = {"id": label or slug, "type": "document", "title": name}
    if re.fullmatch(r"https?://\S+", resource):
        record["URL"] = resource
    described = not concept and "URL" not in record and resource != name
    pointer = (Block("paragraph", (Link(concept.stable_id, resource),)),) if concept else ()
    return Node(
        id=f"sources/{slug}",
        kind="source",
        owner=f"sources/{slug}",
        slug=slug,
        title=name,
        sections=(Section("resource", "", pointer),) if pointer else (),
        facts=facts(resource=resource if described else None),
        source=Source(type="publication", record=record),
        privacy=Privacy(only_if_used=True, audiences=NOBODY if closed else None),
    )
