"""Files to add to a vault, and what the vault then says of them."""

import json

import yaml

from helpers.pdfs import Text, pdf_of
from helpers.vaults import Vault, run

FIRST = "The crews found 14 leaks in the north district,\nand mended 12 of them within a week."
SECOND = "Night flow fell by 3.5 litres a second afterwards."
NOTE = "10_markdown/documents/leak-survey"
ORIGINAL = "00_sources/leak-survey.pdf"


def empty_vault(tmp_path):
    vault = Vault(tmp_path / "report")
    run("init", vault.root, "--empty", expect=0)
    return vault


def survey(*paragraphs, **stated):
    """A PDF with a paragraph on each page. `stated` are its title and author."""

    def describe(canvas):
        canvas.setTitle(stated.get("title", "untitled"))
        canvas.setAuthor(stated.get("author", "anonymous"))

    return pdf_of(*([describe, Text(text)] for text in paragraphs or (FIRST, SECOND)))


def saved(vault, content, name="Leak Survey.pdf"):
    file = vault.root.with_name("downloads") / name
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def add(vault, file, *flags, expect=0):
    return run("add", vault.root, file, *flags, expect=expect).output


def fields_of(vault, note):
    return yaml.safe_load(vault.read(f"{note}.md").split("---\n")[1])


def listed(vault):
    return [entry["path"] for entry in json.loads(vault.read("manifest.json"))["files"]]
