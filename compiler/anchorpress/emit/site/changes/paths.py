"""Name the files that tell of changes, for the pages that lead to them."""

CHANGES_PATH = "changes.html"
OLD_LINKS_SCRIPT, OLD_LINKS_STYLE = "assets/js/old-links.js", "assets/css/old-links.css"
