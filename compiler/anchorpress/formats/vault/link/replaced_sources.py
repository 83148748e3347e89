"""List the representations that a later one names as its predecessor."""

from collections.abc import Iterator

from anchorpress.formats.vault.link.anchors import VaultLinker
from anchorpress.formats.vault.link.vault import LinkedVault

SUPERSEDES = "supersedes"


def replaced_sources(vault: LinkedVault) -> Iterator[tuple[str, str]]:
    """The ID of each, with that of its successor."""
    for name, linked in vault.notes.items():
        field = linked.note.fields.get(SUPERSEDES)
        if linked.note.type == "representation" and field.data:
            linker = VaultLinker(vault.resolver, vault.contents, name)
            anchors = linker.field("representation", field)
            yield from ((a.found[0], name) for a in anchors if a.state == "resolved")
