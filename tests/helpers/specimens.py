"""The small vault's files by name, and single changes to make to it."""

import hashlib
import json

SOURCE = "10_markdown/documents/meter-log.md"
DATA = "10_markdown/data/readings.md"
DATASET = "10_markdown/data/readings.csv"
DISTILLATE = "20_distillates/documents/meter-log.md"
PUBLICATION = "20_distillates/publications/guide.md"
FIGURES = "20_distillates/data/readings.md"
VERIFIED = "30_assertions/metering-cut-use.md"
GROUNDED = "30_assertions/annual-use.md"
ROSE = "30_assertions/leaks-rose.md"
FELL = "30_assertions/leaks-fell.md"
MAP = "30_assertions/MOC-Water.md"
CHAPTER = "40_output/01-findings.md"
TERM = "glossary/meter.md"
LIBRARY = "references/library.json"
SCRIPT = "tools/analysis/total.py"
SETTINGS = "anchorpress.yml"
MANIFEST = "manifest.json"


def edit(path, old, new):
    return lambda vault: vault.edit(path, old, new)


def append(path, text):
    return lambda vault: vault.append(path, text)


def write(path, content):
    return lambda vault: vault.write(path, content)


def copy(path, to):
    return lambda vault: vault.write(to, vault.read(path))


def remove(*paths):
    return lambda vault: [(vault.root / path).unlink() for path in paths]


def field(path, line):
    """Add a line to the frontmatter."""
    return edit(path, "\ncreated:", f"\n{line}\ncreated:")


def manifest(*paths):
    """Write a manifest with the files' true digests; one of zeros where there is no such file."""

    def change(vault):
        files = {path: vault.root / path for path in paths}
        true = {
            p: hashlib.sha256(f.read_bytes()).hexdigest() for p, f in files.items() if f.exists()
        }
        entries = [{"path": path, "sha256": true.get(path, "0" * 64)} for path in paths]
        vault.write(MANIFEST, json.dumps({"files": entries}, indent=1))

    return change


def together(*changes):
    return lambda vault: [change(vault) for change in changes]
