"""Give the small vault originals whose lines can be cut out."""

from helpers.pdfs import Text, pdf_of
from helpers.vaults import files_of, nodes_of

NOTE = "10_markdown/documents/meter-log"
LOG, GUIDE = "00_sources/meter-log.pdf", "00_sources/guide.pdf"
CITED = [f"{NOTE}#^a1", f"{NOTE}#^a2"]

FIRST_PAGE = [
    Text("Meter log", size=16, top=70),
    Text("Use", size=13, top=110),
    Text(
        "After meters were fitted, use fell by 12% on the north site and by 9%\non the south site.",
        top=130,
    ),
    Text("Leaks", size=13, top=750),
    Text("The crews logged 14 leaks in 2025,", top=770),
]
SECOND_PAGE = [
    Text("against 9 in the year before.", top=70),
    Text("The log is kept in the gatehouse."),
]
GUIDE_PAGE = [
    Text("So much is known. Wherever meters went in,\nleaks grew rarer. Nobody knows why.")
]


def with_originals(vault, facsimiles="snips", settings=""):
    vault.write(LOG, pdf_of(FIRST_PAGE, SECOND_PAGE))
    vault.write(GUIDE, pdf_of([Text("A guide")], [Text("Preface")], [Text("Meters")], GUIDE_PAGE))
    vault.write("anchorpress.yml", f"facsimiles: {facsimiles}\n{settings}")
    return vault


def remove_originals(vault):
    for path in (LOG, GUIDE):
        (vault.root / path).unlink()


def snips_in(site):
    """By node, the bytes of its snips. No other file may lie among them."""
    named = {
        name: node["original"]["snips"]
        for name, node in nodes_of(site).items()
        if node.get("original", {}).get("snips")
    }
    pictures = {path for path in files_of(site) if path.endswith(".png")}
    assert pictures == {path for paths in named.values() for path in paths}
    return {name: [(site / path).read_bytes() for path in paths] for name, paths in named.items()}


def originals_in(site):
    return files_of(site / "files" / "originals")


def kept_in(vault):
    return {path: png for path, png in files_of(vault.root / "checks").items() if ".png" in path}
