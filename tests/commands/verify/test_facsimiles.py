"""`verify` holds snips and published originals to the bundle, and to the vault where it can."""

import hashlib
import io

import pytest
from PIL import Image, ImageDraw

from anchorpress.publish.file_ownership import CHECKSUMS

from helpers.facsimiles import CITED, NOTE, remove_originals, with_originals
from helpers.vaults import files_of, nodes_of, run


@pytest.fixture
def full(vault):
    return with_originals(vault, "files", "sources: full\n")


def reseal(site):
    """As a forger would."""
    files = {path: content for path, content in files_of(site).items() if path != CHECKSUMS}
    lines = (f"{hashlib.sha256(content).hexdigest()}  {path}\n" for path, content in files.items())
    (site / CHECKSUMS).write_bytes("".join(lines).encode())


def verify(vault, expect):
    return run("verify", vault.site, "--vault", vault.root, expect=expect).output


def snip_of(site, name=CITED[0]):
    return nodes_of(site)[name]["original"]["snips"][0]


def repaint(site, paint):
    file = site / snip_of(site)
    paint(Image.open(io.BytesIO(file.read_bytes())).convert("RGB")).save(file, compress_level=1)
    reseal(site)


@pytest.mark.parametrize("kept", [False, True])
def test_without_the_originals_they_are_taken_on_trust(full, kept):
    if kept:
        run("locate", full.root, "--apply", expect=0)
    full.build()
    remove_originals(full)
    assert f"{'1 file' if kept else '5 files'} of snips or published originals" in verify(full, 0)


@pytest.mark.parametrize("kept", [False, True])
def test_a_site_from_records_verifies_where_the_originals_are(full, kept):
    run("locate", full.root, "--apply", expect=0)
    for file in () if kept else list(full.root.rglob("*.png")):
        file.unlink()
    remove_originals(full)
    full.build()
    with_originals(full, "files", "sources: full\n")
    assert "on trust" not in verify(full, 0)


@pytest.mark.parametrize("setting", ["none", "snips"])
def test_nothing_is_trusted_that_the_vault_would_not_publish(full, setting):
    full.build()
    remove_originals(with_originals(full, setting, "sources: full\n"))
    assert f"{CITED[0]} is different in the vault" in verify(full, 1)


def test_other_smoothing_is_no_fault(full):
    repaint(full.build(), lambda picture: picture.point(lambda shade: max(0, shade - 9)))
    assert "smoothed or compressed differently" in verify(full, 0)


def test_one_added_decimal_point_is(full):
    def dotted(picture):
        ImageDraw.Draw(picture).rectangle((2, 2, 3, 3), fill="black")
        return picture

    repaint(full.build(), dotted)
    assert "It differs from the rebuilt file" in verify(full, 1)


@pytest.mark.parametrize("ending", ["findings.html", "findings.review.html"])
def test_a_page_must_show_the_bundles_snip(full, ending):
    site = full.build()
    page = site / next(path for path in files_of(site) if path.endswith(ending))
    page.write_text(
        page.read_text("utf-8").replace(snip_of(site), snip_of(site, CITED[1])), "utf-8"
    )
    reseal(site)
    assert f"facsimiles that it offers for {NOTE}#^a1" in run("verify", site, expect=1).output


def test_the_files_must_be_those_that_the_bundle_names(full):
    site = full.build()
    (site / snip_of(site)).unlink()
    next(site.glob("files/originals/*/*")).write_bytes(b"%PDF-1.4 another")
    reseal(site)
    output = run("verify", site, expect=1).output
    assert "names this snip, and it is missing" in output and "not the original" in output
