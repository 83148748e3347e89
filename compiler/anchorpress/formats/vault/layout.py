"""The folder, file and field names of a Grounded Vault."""

from typing import Literal

from anchorpress.project.layout import Layout
from anchorpress.project.review_records import CHECKS

NoteType = Literal["representation", "distillate", "assertion", "moc", "chapter", "glossary"]

FOLDERS: dict[NoteType, str] = {
    "representation": "10_markdown",
    "distillate": "20_distillates",
    "moc": "30_assertions",
    "assertion": "30_assertions",
    "chapter": "40_output",
    "glossary": "glossary",
}
_NOTES = tuple(dict.fromkeys(FOLDERS.values()))
CONTENT_FOLDERS = tuple(f"{folder}/" for folder in _NOTES)
ORIGINALS = "00_sources/"
DOCUMENTS, DATASETS = "10_markdown/documents/", "10_markdown/data/"
NEVER_PUBLISHED = (ORIGINALS, "knowledge/")
LIBRARY = "references"
SCRIPTS = "tools/analysis"
MANIFEST = "manifest.json"
STATE = "knowledge/state.md"
JOURNAL = "knowledge/journal.md"
INTROS = ("README.md", "HOME.md")

CHANNELS = ("handover", "collection", "import", "deep-research")

# The fields that are never indented.
OUTER_KEYS = frozenset(
    {
        *("type", "status", "checked", "created", "updated", "topics", "topic", "term"),
        *("source-type", "source", "converter", "channel", "data", "metadata"),
        *("representation", "reference", "checked-against", "superseded-by"),
        *("grounding", "contested-with", "assertions", "posits", "audience", "lang"),
    }
)

LAYOUT = Layout(
    markers=_NOTES,
    content=(*_NOTES, LIBRARY, "tools", CHECKS),
    reserved=("00_sources", "knowledge", MANIFEST, *INTROS),
    sources=("00_sources", "10_markdown", "knowledge"),
    renamed=(
        ("00_representation", FOLDERS["representation"]),
        ("10_distillates", FOLDERS["distillate"]),
        ("20_claims", FOLDERS["assertion"]),
        ("30_deliverable", FOLDERS["chapter"]),
    ),
    scripts=SCRIPTS,
    library=LIBRARY,
    manifest=MANIFEST,
)
