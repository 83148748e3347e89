"""The paths of drafts, their dossiers and the bibliography."""

from anchorpress.project.folder import Folder
from anchorpress.project.layout import Layout

DRAFTS = "content/drafts"
DOSSIERS = "content/dossiers"
BIBLIOGRAPHY = "papers/bibliography.bib"
INTROS = ("README.md", "HOME.md")
LAYOUT = Layout(
    markers=(DRAFTS,),
    content=(DRAFTS, DOSSIERS, "papers"),
    reserved=INTROS,
    sources=(DOSSIERS, "papers"),
)


def draft_paths(folder: Folder) -> list[str]:
    """LaTeX files in a `figures` folder are drawings that a draft includes, and are skipped."""
    paths = folder.under(DRAFTS, (".md", ".tex"))
    return [path for path in paths if not (is_latex(path) and "/figures/" in path)]


def is_latex(path: str) -> bool:
    return path.lower().endswith(".tex")


def place_of(draft: str) -> str:
    """The part of its path that a draft and its dossier share."""
    return draft.removeprefix(f"{DRAFTS}/").rpartition(".")[0]
