"""Keep the built site out of Git."""

import re

from anchorpress.commands.writing.changes import Changes

IGNORE_FILE = ".gitignore"
SITE_RULE = "/site/"
# A rule with `!` counts too: its author wants the site in Git.
_NAMES_SITE = re.compile(rb"^(?:\xef\xbb\xbf)?!?(?:/|\*\*/)?site(?:/\*{0,2})? *\r?$", re.MULTILINE)


def add_site_rule(changes: Changes) -> bool:
    """Add a line to an existing file, unless it has a rule for the site. True if it was added."""
    if IGNORE_FILE not in changes.folder or changes.obstacle(IGNORE_FILE):
        return False
    if _NAMES_SITE.search(content := changes.content(IGNORE_FILE)):
        return False
    end = b"\r\n" if b"\r\n" in content else b"\n"
    content += end if content and not content.endswith(b"\n") else b""
    changes.edit(IGNORE_FILE, content + SITE_RULE.encode() + end)
    return True
