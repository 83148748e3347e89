"""The style sheets of `extra-css` pass the gate, with the files that they name."""

import pytest

from helpers import habits
from helpers.leaks import found_in, marker
from helpers.specimens import SETTINGS, SOURCE, field
from helpers.vaults import files_of, run

SECRET = marker("secret")
SHEET = "style/house.css"


@pytest.fixture
def vault(vault):
    vault.write(SETTINGS, f"extra-css: [{SHEET}]\n")
    return vault


def published(site):
    (sheet,) = (site / "files/styles").glob("*.css")
    return sheet


@pytest.mark.parametrize(
    "written",
    [
        "url(../art/Größe%201.jpg)",
        "URL( '../art/Gro\u0308ße 1.jpg?v=2#x' )",
        'image-set("/art/Größe 1.jpg" 1x)',
    ],
)
def test_a_picture_goes_with_the_sheet_and_no_comment_or_camera_data_does(vault, written):
    vault.write("art/Größe 1.jpg", habits.photograph("JPEG", SECRET))
    vault.write(SHEET, f"/* {SECRET} */ @media print {{ a {{ background: {written} /* {SECRET}")
    site = vault.build()
    (picture,) = (site / "files/images").rglob("*.jpg")
    assert f"../images/{picture.parent.name}/{picture.name}" in published(site).read_text("utf-8")
    assert found_in(site, [SECRET]) == {}


def test_an_address_keeps_its_fragment(vault):
    vault.write("style/icons.svg", '<svg xmlns="http://www.w3.org/2000/svg"><view id="b"/></svg>')
    vault.write(SHEET, 'a { mask: url(icons.svg#b), url("icons.svg#c\\")") }')
    style = published(vault.build()).read_text("utf-8")
    assert "#b), url(" in style and style.endswith('#c%22%29") }')


def test_a_drawing_is_part_of_its_sheet_since_a_file_on_disk_cannot_be_a_mask(vault):
    vault.write("style/icon.svg", '<svg xmlns="http://www.w3.org/2000/svg"><path/></svg>')
    vault.write(SHEET, "a { mask: url(icon.svg) }")
    assert "url(data:image/svg+xml;base64," in published(vault.build()).read_text("utf-8")


@pytest.mark.parametrize("setting", ["logo: gone.png", "templates: gone", "extra-css: gone.css"])
def test_check_refuses_a_setting_that_names_no_file(vault, setting):
    vault.write(SETTINGS, setting)
    assert "names gone" in run("check", vault.root, expect=2).output


def test_the_rest_of_a_sheet_is_unchanged_however_it_was_saved(vault):
    style = 'a::after { content: "/* é */ url(x)"; mask: url(#m), url("data:,x"); & b { } }\n'
    style = f"@namespace s url(http://www.w3.org/2000/svg); b {{ mask: url() }} {style}"
    vault.write(SHEET, b"\xef\xbb\xbf" + style.replace("\n", "\r\n").encode())
    vault.write(SETTINGS, "extra-css: .\\style\\house.css\n")
    assert published(vault.build()).read_text("utf-8") == style


@pytest.mark.parametrize(
    ("style", "message"),
    [
        ("\na { b: url(https://example.org/a.png) }", ":2: pages load nothing from other sites"),
        ("a { b: url('//[') }", ":1: pages load nothing from other sites"),
        ('@import "other.css";', ":1: list the style sheet in `extra-css`"),
        ("a { b: url(gone.png) }", ":1: style/gone.png is not a picture or font"),
        ("a { b: url(../../out.woff2) }", ":1: ../out.woff2 is not a picture or font"),
        ("a { b: url(../00_sources/a.ttf) }", ":1: 00_sources/a.ttf is not a picture or font"),
        (f"a {{ b: url(../{SOURCE}) }}", f":1: {SOURCE} is not a picture or font"),
        ("a { b: url(scan.jpg) }", ":1: style/scan.jpg belongs to a withheld text"),
        ("a { b: url(two words.png) }", ":1: this is not valid CSS"),
        ("a { b: c } }", ":1: this is not valid CSS"),
        ("(" * 5000, ": the text is nested deeper"),
        ("a { }".encode("utf-16"), " is not encoded as UTF-8"),
    ],
    ids=lambda value: value[:30],
)
def test_a_sheet_that_cannot_be_published_stops_the_build(vault, style, message):
    vault.write("00_sources/a.ttf", SECRET)
    vault.write("../out.woff2", SECRET)
    vault.write("style/scan.jpg", habits.photograph("JPEG", SECRET))
    vault.edit(SOURCE, "^a3", "![[scan.jpg]] ^a3")
    field(SOURCE, "confidential: true")(vault)
    vault.write(SHEET, style)
    assert SHEET + message in run("build", vault.root, "-o", vault.site, expect=2).output
    assert not vault.site.exists()
    assert SHEET + message in run("check", vault.root, expect=2).output


@pytest.mark.parametrize("path", ["gone.css", "00_sources/a.css", "../a.css", SOURCE])
def test_only_a_css_file_outside_the_sources_is_a_sheet(vault, path):
    vault.write("00_sources/a.css", "a { }")
    vault.write("../a.css", "a { }")
    vault.write(SETTINGS, f"extra-css: [{path}]\n")
    assert "`extra-css` names" in run("build", vault.root, "-o", vault.site, expect=2).output


def test_a_styled_site_verifies_with_a_remark_and_a_rebuild_drops_the_old_sheet(vault):
    vault.write(SHEET, "a { color: red }")
    vault.build()
    vault.write(SHEET, "a { color: blue }")
    assert list(files_of(vault.build() / "files/styles").values()) == [b"a { color: blue }"]
    assert "adds style sheets" in run("verify", vault.site, "--vault", vault.root, expect=0).output
