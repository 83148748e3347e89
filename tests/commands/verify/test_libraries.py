"""A site does not depend on the versions of the libraries that built it or that verify it."""

import io
import json
import subprocess
import sys
from importlib import metadata

import msgspec
import pytest
from PIL import Image

from anchorpress.bundle.schema import SCHEMA_FILE, BundleRecord

from helpers import habits
from helpers.tampering import Forgery, problems, verification
from helpers.vaults import PROJECT, files_of


def meaning(schema):
    """Releases of msgspec differ in the order of alternatives, and in indentation."""
    if isinstance(schema, dict):
        return {key: meaning(value) for key, value in schema.items() if key != "$schema"}
    if isinstance(schema, list | tuple):
        return sorted(map(meaning, schema), key=lambda item: json.dumps(item, sort_keys=True))
    return " ".join(schema.split()) if isinstance(schema, str) else schema


def test_the_schema_file_is_that_of_the_types():
    stored, derived = json.loads(SCHEMA_FILE.read_bytes()), msgspec.json.schema(BundleRecord)
    assert meaning(stored) == meaning(derived), "Run tools/write_schema.py."


def test_a_site_gets_the_schema_file_whatever_msgspec_would_write(vault, monkeypatch):
    monkeypatch.setattr(msgspec.json, "schema", lambda *_: {"type": "object"})
    published = vault.build() / "bundle/provenance.schema.json"
    assert published.read_bytes() == SCHEMA_FILE.read_bytes()
    assert problems(vault.site) == []


def test_the_copies_of_materials_files_are_those_of_the_pinned_version(tmp_path):
    pin = f"mkdocs-material=={metadata.version('mkdocs-material')}\n"
    if pin not in (PROJECT / "constraints.txt").read_text("utf-8"):
        pytest.skip("Another version of Material is installed.")
    subprocess.run([sys.executable, PROJECT / "tools/vendor_material.py", tmp_path], check=True)
    copies = files_of(PROJECT / "theme/assets/material")
    assert files_of(tmp_path) == copies, "Run tools/vendor_material.py."


@pytest.mark.parametrize("kind", ["WEBP", "AVIF"])
def test_a_picture_that_was_encoded_anew_is_compared_by_its_pixels(vault, tmp_path, kind):
    vault.write(f"photo.{kind.lower()}", habits.photograph(kind, "A camera", 1))
    vault.append("glossary/meter.md", f"\n![A meter](../photo.{kind.lower()})\n")
    forgery = Forgery(vault.build(), tmp_path / "other")
    (file,) = forgery.site.glob("files/images/*/*")
    before = file.read_bytes()
    picture = Image.open(io.BytesIO(before))
    other_encoder = {"lossless": True, "exact": True, "method": 0, "compress_level": 0}
    picture.save(file, **other_encoder)
    assert file.read_bytes() != before
    report = verification(forgery.seal(), "--vault", vault.root)
    assert report["problems"] == [] and "same pixels" in report["remarks"][-1]
    picture.putpixel((0, 0), (1, 2, 3))
    picture.save(file, **other_encoder)
    found = problems(forgery.seal(), "--vault", vault.root)
    assert [check for check, _, _ in found] == ["digests", "vault"]


@pytest.mark.parametrize("place", ["assets/css/site", '<code tabindex="0">a &l'])
def test_a_colour_is_tolerated_only_around_the_text_of_code(vault, tmp_path, place):
    vault.append("glossary/meter.md", "\n```\na < b\n```\n")
    forgery = Forgery(vault.build(), tmp_path / "other")
    forgery.edit("terms/meter.html", place, r'\g<0><span class="ap-code-name"></span>')
    found = problems(forgery.seal(), "--vault", vault.root)
    assert ("vault", "terms/meter.html", "It differs from the rebuilt file.") in found


@pytest.mark.slow
def test_a_pdf_of_another_typesetter_is_compared_by_its_words(vault, tmp_path):
    from pypdf import PdfWriter

    forgery = Forgery(vault.build("--pdf"), tmp_path / "other")

    def rewritten(producer, pages=None):
        writer = PdfWriter(clone_from=vault.site / "report.pdf")
        writer.add_metadata({"/Creator": producer} if producer else {})
        if pages:
            writer.remove_page(pages)
        writer.write(forgery.site / "report.pdf")
        return verification(forgery.seal(), "--vault", vault.root)

    report = rewritten("Typst 0.1")
    assert report["passed"] and "taken on trust: report.pdf" in report["remarks"][-1]
    assert not rewritten("Typst 0.1", pages=1)["passed"]
    assert not rewritten(None)["passed"]
