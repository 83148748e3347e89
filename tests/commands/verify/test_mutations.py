"""No edit to what a reader sees passes, whichever kind of element on whichever page it is in."""

import re
import shutil
from collections import defaultdict
from itertools import zip_longest

import pytest

from helpers.doubts import plant_doubts
from helpers.tampering import Forgery, problems
from helpers.vaults import SMALL, Vault, bundle_of, files_of

pytestmark = pytest.mark.slow

# An opening tag with the words that follow it, or a closing one with those after it.
WORDS = re.compile(r"(?P<tag></?(?!script|style)[a-z][^<>]*)>(?P<words>[^<>]*\w[^<>]*)")
EDITS = {
    "added": lambda tag, words: f"{tag}>not {words}",
    "removed": lambda tag, words: f"{tag}>" + re.sub(r"\w", "", words, count=1),
    "hidden by a class": lambda tag, words: f'{tag}><span class="md-toggle">{words}</span>',
    "hidden whole": lambda tag, words: f'{tag} style="display:none">{words}',
}
IMPRINT = "authors: [Audit team]\npublisher: Water board\nedition: First\nfooter: Ours\n"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("mutations") / "vault"))
    plant_doubts(vault)
    vault.write("anchorpress.yml", IMPRINT)
    assert problems(vault.build("--draft")) == []
    return vault.site


def places(site):
    """By page, one place of each kind that has words. Those of the first page count apart."""
    found, seen = defaultdict(list), set()
    for path, content in files_of(site).items():
        for match in WORDS.finditer(content.decode()) if path.endswith(".html") else ():
            kind = re.sub(r'(?<!class)="[^"]*"', "", match["tag"])
            if (key := (path == "index.html", kind)) not in seen:
                seen.add(key)
                found[path].append(match)
    return found


def rounds(site):
    """A changed chapter leaves no replica for the other pages, so each goes alone."""
    by_page = places(site)
    for node in bundle_of(site)["nodes"]:
        if node["kind"] == "chapter":
            yield from ({node["url"]: match} for match in by_page.pop(node["url"], ()))
    for matches in zip_longest(*by_page.values()):
        yield {path: match for path, match in zip(by_page, matches, strict=True) if match}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_each_edit_fails_on_its_page(original, tmp_path, edit):
    forgery, passed, tried = Forgery(original, tmp_path / "site"), [], 0
    for matches in rounds(original):
        made = {}
        for path, match in matches.items():
            edited = edit(match["tag"], match["words"])
            if not re.match("</[^>]* ", edited):  # a closing tag has no attributes
                page = match.string[: match.start()] + edited + match.string[match.end() :]
                (forgery.site / path).write_bytes(page.encode())
                made[path] = edited
        failed = {path for _, path, _ in problems(forgery.seal())} if made else set()
        passed += [(path, edited) for path, edited in made.items() if path not in failed]
        tried += len(made)
        for path in made:
            shutil.copy(original / path, forgery.site / path)
    assert tried > 100
    assert passed == []
