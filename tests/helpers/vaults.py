"""Vaults to test on, and the command line to test through."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from anchorpress.cli import anchorpress
from anchorpress.pipeline import compile_vault
from anchorpress.project.options import BuildOptions

PROJECT = Path(__file__).parents[2]
EXAMPLE = PROJECT / "example_vault"
SMALL = PROJECT / "tests" / "fixtures" / "vault"


def run(*arguments, expect=None):
    """Run a command in this process. A traceback fails the test, and so does another status."""
    result = CliRunner().invoke(anchorpress, list(map(str, arguments)), catch_exceptions=False)
    assert expect in (None, result.exit_code), result.output
    return result


def make_edition(vault, options=None):
    compiled = compile_vault(vault, options or BuildOptions())
    assert compiled.edition, compiled.findings
    return compiled.edition


def files_of(folder):
    """Every file's bytes, by its path from the folder."""
    found = sorted(file for file in Path(folder).rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def bundle_of(site):
    return json.loads((site / "bundle" / "provenance.json").read_bytes())


def nodes_of(site):
    return {node["id"]: node for node in bundle_of(site)["nodes"]}


class Vault:
    """A vault that a test may change. Its site is built beside it."""

    def __init__(self, root):
        self.root = Path(root)
        self.site = self.root.with_name(f"{self.root.name}-site")

    def read(self, path):
        return (self.root / path).read_text("utf-8")

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def edit(self, path, old, new):
        """Replace the first occurrence, which must exist."""
        text = self.read(path)
        assert old in text, f"{path} does not hold {old!r}"
        self.write(path, text.replace(old, new, 1))

    def append(self, path, text):
        self.write(path, self.read(path) + text)

    def findings(self, *flags):
        result = run("check", self.root, "--format", "json", *flags)
        assert result.exit_code in (0, 1), result.output
        return json.loads(result.stdout)["findings"]

    def codes(self, *flags):
        return {finding["code"] for finding in self.findings(*flags)}

    def for_audience(self):
        """The same vault with another place for its site, since a place keeps its audience."""
        other = type(self)(self.root)
        other.site = self.site.with_name(f"{self.site.name}-restricted")
        return other

    def build(self, *flags, expect=0):
        run("build", self.root, "-o", self.site, *flags, expect=expect)
        return self.site


@contextmanager
def interrupted_after(replacements):
    """Ctrl+C comes once this many files have been put in place."""
    replace, done = Path.replace, []

    def interrupted(draft, file):
        if len(done) == replacements:
            raise KeyboardInterrupt
        done.append(replace(draft, file))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", interrupted)
        yield
