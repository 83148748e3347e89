"""Write and remove files under `checks/originals/`.

A file is replaced whole, so a second run finishes an interrupted one.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from anchorpress.project.folder import Folder
from anchorpress.support.atomic_write import replace_file
from anchorpress.support.errors import AnchorpressError


def update_files(folder: Folder, new: Mapping[str, bytes], stale: Iterable[str]) -> None:
    for path in filter(folder.is_behind_link, new):
        raise AnchorpressError(f"{path} is behind a symbolic link, which is never followed.")
    for path, content in new.items():
        file = folder.location(path) if path in folder else folder.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        replace_file(file, content)
    for path in stale:
        (file := folder.location(path)).unlink()
        with suppress(OSError):  # at the first folder that is not empty
            for parent in file.parents[: path.count("/")]:
                parent.rmdir()
