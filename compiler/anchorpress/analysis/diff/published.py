"""An edition to be compared: its bundle and, where the whole site is at hand, its files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from anchorpress.bundle.reading import Bundle, decode_bundle, load_bundle
from anchorpress.bundle.schema import BUNDLE_PATH
from anchorpress.bundle.site_files import open_site
from anchorpress.model.addresses import path_of


class Published(NamedTuple):
    bundle: Bundle
    files: Callable[[str], bytes | None] | None = None  # by path

    def read(self, url: str) -> bytes | None:
        return self.files(path_of(url)) if self.files else None


@contextmanager
def open_published(path: Path) -> Iterator[Published]:
    """`path` is a site's folder or zip, or a bundle alone."""
    if path.as_posix().endswith(BUNDLE_PATH) and (path.parents[1] / "SHA256SUMS").is_file():
        path = path.parents[1]
    if not path.exists() or (path.suffix.lower() == ".json" and path.is_file()):
        yield Published(load_bundle(path))
        return
    with open_site(path) as site:
        bundle = Bundle(decode_bundle(site.read(BUNDLE_PATH), str(path)))
        yield Published(bundle, site.content)
