"""The search index, as script files that a page can load from any address, file:// included."""

from anchorpress.emit.search.entry import Entry
from anchorpress.emit.search.files import index_files

__all__ = ["Entry", "index_files"]
