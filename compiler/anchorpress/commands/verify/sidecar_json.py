"""Check that a JSON sidecar holds its chapter's part of the bundle, complete and unchanged."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from anchorpress.bundle.reading import Bundle, decode_bundle
from anchorpress.bundle.schema import BundleRecord, FindingRecord, Node
from anchorpress.support.errors import AnchorpressError

_FOLLOWED = ("rests-on", "part-of", "contests", "distils")


def check_json(bundle: Bundle, chapter: Node, content: bytes) -> Iterator[str]:
    try:
        sidecar = decode_bundle(content, "It")
    except AnchorpressError as error:
        yield str(error)
        return
    project = replace(bundle.project, chapters=(chapter.id,))
    if sidecar.build != bundle.build or sidecar.project != project:
        yield "It names another build or project than the bundle."
    held = {node.id for node in sidecar.nodes}
    for node in sidecar.nodes:
        if node != bundle.nodes.get(node.id):
            yield f"Its node {node.id} is not the bundle's."
    for name in sorted(_needed(bundle, chapter) - held):
        yield f"It lacks {name}."
    edges = (edge for name in held for edge in bundle.edges_from(name) if edge.target in held)
    if Counter(sidecar.edges) != Counter(edges):
        yield "Its edges are not those that the bundle has between its nodes."
    known = _findings(bundle)
    due = {pair for pair in known if (pair[0].path or "").removesuffix(".md") in held}
    if not due <= _findings(sidecar) <= known:
        yield "Its findings or waivers are not the bundle's."


def _findings(bundle: Bundle | BundleRecord) -> set[tuple[FindingRecord, str | None]]:
    """Each with the reason for its waiver, if it has one."""
    waived = ((finding, waiver.reason) for waiver in bundle.waivers for finding in waiver.findings)
    return {*((finding, None) for finding in bundle.findings), *waived}


def _needed(bundle: Bundle, chapter: Node) -> set[str]:
    pending = [chapter.id, *(part.id for part in bundle.parts(chapter.id))]
    found = set(pending)
    for name in pending:
        targets = [edge.target for edge in bundle.edges_from(name) if edge.kind in _FOLLOWED]
        targets += (e.source for e in bundle.edges_to(name, "supersedes") if not e.one_sided)
        for target in targets:
            if target not in found:
                found.add(target)
                pending.append(target)
    return found
