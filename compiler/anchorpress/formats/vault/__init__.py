"""The Grounded Vault format: chapters cite assertions, which cite statements about sources."""

from anchorpress.formats.format import Format
from anchorpress.formats.vault.layout import CONTENT_FOLDERS, FOLDERS, LAYOUT

# Any project may have a glossary, so that folder does not identify a vault.
_VAULT_FOLDERS = tuple(folder for folder in CONTENT_FOLDERS if folder != f"{FOLDERS['glossary']}/")

VAULT = Format(
    name="vault",
    title="Grounded Vault",
    layout=LAYOUT,
    recognises=lambda folder: any(path.startswith(_VAULT_FOLDERS) for path in folder.paths),
    records_checks=True,
    disputed_status="contested",
    left_out_of_chapter="W-COVERAGE, W-EMPTY, W-NO-OUTPUT, E-FRONTMATTER and E-DUPLICATE in CSL "
    "files, and E-MANIFEST and W-MANIFEST for files that the chapter does not rest on",
)
