"""Files as people save them, and files that are damaged."""

from anchorpress.pipeline import compile_vault
from anchorpress.project.options import BuildOptions
from anchorpress.support.errors import AnchorpressError

from helpers.fuzz import damaged
from helpers.ksor import MOORING
from helpers.vaults import files_of

SCRAPS = (
    *("[", "]", "{", "}", ": ", "- ", "\n", "\n---\n", "*a", "&a ", "null", "[[]]", "{a: b}", '"'),
    *("[^x]", "[a](/)", "[a](..)", "![a](.)", "[a](%00)", "<!--", "0001-01-01T00:00:00+23:59"),
    *("\\ud800", "é", "#section", "1e999"),
)


def test_a_windows_checkout_gives_the_same_site(locked, record_site):
    for path, content in files_of(locked.root).items():
        if not path.endswith(".svg"):
            locked.write(path, b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
    assert files_of(locked.build()) == files_of(record_site)


def test_another_encoding_is_named_as_the_cause(record):
    record.write(MOORING, record.read(MOORING).encode("utf-16"))
    (finding,) = record.findings()
    assert (finding["code"], finding["path"]) == ("ksor-frontmatter-invalid", MOORING)
    assert "UTF-8" in finding["message"]


def test_damage_ends_in_findings_and_never_shows_the_denied_concept(locked):
    built = 0
    for path, text in damaged(locked, list(files_of(locked.root)), SCRAPS, rounds=250, seed=1):
        try:
            edition = compile_vault(locked.root, BuildOptions(draft=True)).edition
        except AnchorpressError:
            continue
        built += edition is not None
        assert not edition or "knowledge/quay/fuel" not in edition.nodes, (path, text)
    assert built > 100
