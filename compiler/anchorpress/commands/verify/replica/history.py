"""Deal with what a site says of earlier editions, of which its bundle has nothing."""

import re
from xml.etree.ElementTree import Element

import msgspec

from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.commands.verify.html_tree import with_class
from anchorpress.emit.interface_text import Text
from anchorpress.emit.site.changes.paths import CHANGES_PATH
from anchorpress.model.changes import OLD_LINKS_PATH, Changes, OldLinks

CHANGES_PAGE = re.compile(r"changes(/\d+)?\.html")
_CORRECTION = re.compile(rf"(\.\./)*{CHANGES_PAGE.pattern}(#change_\d+)?")


def changes_of(files: SiteFiles) -> Changes | None:
    """Only the old links, which give the notices on chapters and the pages of former ones."""
    if CHANGES_PATH not in files.paths:
        return None
    try:
        old_links = msgspec.json.decode(files.read(OLD_LINKS_PATH), type=OldLinks)
    except (UnreadableFileError, msgspec.DecodeError):  # a page that has notices then fails
        old_links = OldLinks()
    return Changes(earlier=None, corrections=[], entries=[], old_links=old_links)


def links_to_corrections(root: Element, text: Text) -> set[Element]:
    """Those in the notices for old links."""
    return {
        link
        for box in with_class(root, "ap-old-links")
        for link in box.iterfind("p[@data-old-ids]/a")
        if ([*link.attrib], link.text, len(link)) == (["href"], text("old-link.correction"), 0)
        and _CORRECTION.fullmatch(link.attrib["href"])
    }
