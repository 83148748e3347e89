"""Pictures, datasets and scripts are withheld with the private text that they belong to."""

import io
import zipfile

import pytest

from anchorpress.commands.serve.preview import Preview
from anchorpress.project.options import BuildOptions

from helpers import habits
from helpers.leaks import found_in, marker
from helpers.specimens import CHAPTER, DATA, DATASET, FIGURES, SCRIPT, SETTINGS, SOURCE, TERM, field
from helpers.vaults import nodes_of, run

pytestmark = pytest.mark.slow

SECRET = marker("secret")
SCAN = "attachments/scan.jpg"


@pytest.fixture
def vault(vault):
    vault.write(SETTINGS, "audiences: {board: The board}\n")
    vault.write(SCAN, picture(SECRET))
    return vault


def picture(words, camera="camera"):
    return habits.photograph("JPEG", camera, icc_profile=words.encode())


def show(vault, path=SCAN):
    vault.edit(CHAPTER, "two sites.", f"two sites. ![[{path}]]")


def close(vault, rule):
    if rule.startswith("withdrawn"):
        entry = (
            f"id: '{SOURCE}{rule.removeprefix('withdrawn')}', by: A, date: 2026-03-01, reason: B"
        )
        vault.write("takedowns.yml", f"- {{{entry}}}")
    else:
        field(SOURCE, rule)(vault)


@pytest.mark.parametrize("embed", [*habits.EMBEDS, "![[scan.jpg]]", '<img src="C:\\me\\SCAN.JPG">'])
@pytest.mark.parametrize("rule", ["confidential: true", "audience: [board]", "withdrawn#^a3"])
def test_a_picture_of_a_private_text_is_withheld_however_it_is_embedded(vault, rule, embed):
    vault.edit(SOURCE, "^a3", f"{embed.format(SCAN)} ^a3")
    show(vault)
    close(vault, rule)
    output = run("build", vault.root, "-o", vault.site, expect=0).output
    assert f"{CHAPTER}:19: note N-WITHHELD: {SCAN} is left out" in output
    assert found_in(vault.site, [SECRET]) == {}


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("scan (1).jpg", "## Use", "![](scan%20%281%29.jpg)\n\n## Use"),
        ("Größe & Maß.jpg", "## Use", '<img src="Größe &amp; Maß.jpg">\n\n## Use'),
        ("my_scan.jpg", "## Use", "![](my\\_scan.jpg)\n\n## Use"),
        ("a.jpg", "# Meter log\n", "# Meter log ![[a.jpg]]\n"),
        ("a.jpg", "channel:", "cover: a.jpg\nchannel:"),
        ("a.jpg", "channel:", "cover: [a.jpg\nchannel:"),
    ],
)
def test_a_private_picture_is_withheld_whatever_its_folder_and_name(vault, name, old, new):
    (vault.root / SCAN).rename(vault.root / "attachments" / name)
    vault.edit(SOURCE, old, new)
    show(vault, name)
    close(vault, "confidential: true")
    assert found_in(vault.build("--draft"), [SECRET]) == {}


def test_a_second_file_with_the_same_picture_is_withheld_too(vault):
    vault.append(SOURCE, f"\n![[{SCAN}]]\n")
    vault.write("Pasted image.jpg", picture(SECRET, camera="another"))
    show(vault, "Pasted image.jpg")
    close(vault, "audience: [board]")
    assert found_in(vault.build(), [SECRET]) == {}
    assert found_in(vault.for_audience().build("--audience", "board"), [SECRET])


def test_a_namesake_and_the_picture_of_a_neighbouring_passage_stay(vault):
    kept = [marker("namesake"), marker("ending"), marker("neighbour")]
    vault.write("10_markdown/documents/media/image1.jpg", picture(SECRET))
    paths = ("40_output/media/image1.jpg", "1.jpg", "b.jpg")
    for words, path in zip(kept, paths, strict=True):
        vault.write(path, picture(words))
    for path in (*paths, "10_markdown/documents/media/image1.jpg"):
        show(vault, path)
    vault.edit(SOURCE, "^a3", '<img src="media/image1.jpg"> ^a3\n![[b.jpg]] ^a4')
    close(vault, "withdrawn#^a3")
    assert found_in(vault.build(), [SECRET, *kept]).keys() == set(kept)


def test_the_live_server_follows_what_makes_a_picture_or_a_term_private(vault):
    show(vault)
    vault.append(SOURCE, "\nMore.\n")
    close(vault, "audience: [board]")
    preview = Preview(vault.root, BuildOptions())
    edition = preview.refresh().edition
    assert (list(edition.images), TERM[:-3] in edition.nodes) == ([SCAN], True)
    vault.edit(SOURCE, "More.", f'<img src="{SCAN}">')
    vault.edit(TERM, "A device", f"[[{SOURCE}#^a3]] A device")
    edition = preview.refresh().edition
    assert (list(edition.images), TERM[:-3] in edition.nodes) == ([], False)


@pytest.mark.parametrize(
    ("shared", "saved"),
    [
        ("closed 2.csv", "name\n{}\nand a later row\n"),
        ("renamed.csv", "name\n{}\n"),
        ("windows.csv", "name\r\n{}\r\n"),
        ("excel.csv", "\ufeffname\r\n{}"),
        ("mac.csv", "name\r{}\r\r"),
    ],
)
def test_a_copy_of_a_private_dataset_and_a_shared_script_are_withheld(vault, shared, saved):
    closed = vault.read(DATA).replace("readings.csv", "closed.csv").replace("false", "true")
    vault.write("10_markdown/data/closed.md", closed)
    vault.write("10_markdown/data/closed.csv", f"name\n{SECRET}\n")
    (vault.root / "10_markdown/data" / shared).write_bytes(saved.format(SECRET).encode())
    vault.edit(DATA, "readings.csv", shared)
    vault.write(
        "20_distillates/data/closed.md", vault.read(FIGURES).replace("/readings", "/closed")
    )
    vault.append(SCRIPT, f"# {SECRET}\n")
    vault.append(SETTINGS, "sources: full\n")
    assert [finding["code"] for finding in vault.findings()] == ["N-WITHHELD"] * 2
    assert found_in(vault.build(), [SECRET]) == {}


@pytest.mark.parametrize(
    ("suffix", "xml", "hidden"),
    [
        ("xlsx", '<definedName hidden="1"/><row r="1" hidden="false"/>', False),
        ("xlsx", '<cols><col min="2" max="2" hidden="1"/></cols>', True),
        ("xlsx", '<sheet name="Names" state="veryHidden"/>', True),
        ("xlsx", '<comment ref="A1"/>', True),
        ("ods", '<table:table-row table:visibility="visible"/>', False),
        ("ods", '<table:table-column table:visibility="collapse"/>', True),
        ("ods", '<style:table-properties table:display="false"/>', True),
    ],
)
def test_a_spreadsheet_with_hidden_parts_is_withheld(vault, suffix, xml, hidden):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("content.xml", xml + SECRET)
    vault.write(DATASET.replace("csv", suffix), file.getvalue())
    vault.edit(DATA, ".csv", f".{suffix}")
    vault.append(SETTINGS, "sources: full\n")
    output = run("build", vault.root, "-o", vault.site, expect=0).output
    assert ("N-WITHHELD" in output, not found_in(vault.site, [SECRET])) == (hidden, hidden)
    assert ("dataset" in nodes_of(vault.site)[DATA[:-3]]["source"]) != hidden
