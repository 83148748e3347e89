"""Find the Markdown files outside the note folders that are marked as private.

None of them is ever published. But a note may link to one, or embed one of its pictures.
"""

from anchorpress.formats.vault.layout import CONTENT_FOLDERS
from anchorpress.model.nodes import OPEN
from anchorpress.parsing.frontmatter import split_document
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.other_publishers import private_part_of
from anchorpress.project.privacy_keys import privacy_from
from anchorpress.support.caching import Memo
from anchorpress.support.limits import LimitError


def private_files(folder: Folder, memo: Memo) -> list[str]:
    marked = memo.table("private files")
    paths = (p for p in folder.paths if p.endswith(".md") and not p.startswith(CONTENT_FOLDERS))
    return [path for path in paths if marked(path, folder.version(path), _is_marked, folder, path)]


def _is_marked(folder: Folder, path: str) -> bool:
    if private_part_of(f"/{path}"):
        return True
    try:
        return privacy_from(split_document(folder.text(path)).fields) != OPEN
    except (UnreadableError, LimitError):  # nothing rests on it, so it must not stop a build
        return False
