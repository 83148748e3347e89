"""Render the files of one edition on demand, for the preview server."""

import threading
from functools import cached_property
from hashlib import sha256

from anchorpress.emit.output import Output
from anchorpress.emit.registry import EXTENSIONS, likely_outputs, listed_outputs, search_files
from anchorpress.emit.site.not_found import not_found_page
from anchorpress.emit.site.outputs import make_site
from anchorpress.model.edition import Edition
from anchorpress.publish.file_ownership import CHECKSUMS, checksum_file


class Snapshot:
    """Gives the bytes that a build would write, without reading the vault again."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._lock = threading.RLock()  # emitters keep caches

    def content(self, path: str) -> bytes | None:
        with self._lock:
            if path == CHECKSUMS:
                files = {p: output.render() for p, output in self._outputs.items()} | self._search
                return checksum_file({p: sha256(c).hexdigest() for p, c in files.items()})
            if path.startswith("search/"):
                return self._search.get(path)
            likely = (found for found in likely_outputs(self._edition, path) if found.path == path)
            output = next(likely, None) or self._outputs.get(path)
            return output.render() if output else None

    def not_found(self) -> bytes:
        """The page for a missing address. A preview is at the root, whatever `url` says."""
        with self._lock:
            return not_found_page(make_site(self._edition, EXTENSIONS, ()), root="/")

    @cached_property
    def _outputs(self) -> dict[str, Output]:
        return {output.path: output for output in listed_outputs(self._edition)}

    @cached_property
    def _search(self) -> dict[str, bytes]:
        return dict(search_files(self._edition))
