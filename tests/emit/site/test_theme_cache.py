"""The frame and the templates are made once, and their cache never changes a byte."""

import shutil
import subprocess
import sys

import pytest

from anchorpress.emit.interface_text import text_for
from anchorpress.emit.site import frame
from anchorpress.emit.site.render import compiled_templates
from anchorpress.emit.site.render.templating import Templates, templates_for
from anchorpress.support.errors import AnchorpressError

from helpers.systems import set_user_folder
from helpers.vaults import files_of

# Prints the modules that a build loads, and fails if it compiles a template.
SECOND_BUILD = """
import sys, jinja2, anchorpress.cli
del jinja2.Environment.compile
anchorpress.cli.anchorpress(sys.argv[1:], standalone_mode=False)
print(*sys.modules)
"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    set_user_folder(monkeypatch, tmp_path / "user")
    return tmp_path / "user" / "anchorpress"


def built(vault):
    """As by a new process."""
    frame.frame_for.cache_clear()
    templates_for.cache_clear()
    return files_of(vault.build())


def test_a_second_build_compiles_nothing_and_loads_only_what_it_uses(vault, tmp_path):
    first, site = built(vault), tmp_path / "second"
    command = [sys.executable, "-c", SECOND_BUILD, "build", vault.root, "-o", site]
    loaded = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    assert files_of(site) == first
    assert "jinja2" in loaded and not {"mkdocs", "markdown", "pypdfium2"} & {*loaded}


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-9], lambda b: b.replace(b"<div", b"<pre")]
)
def test_a_damaged_cache_changes_nothing(vault, cache, damage):
    first, entries = built(vault), files_of(cache)
    for path, content in entries.items():
        (cache / path).write_bytes(damage(content))
    assert {"frames", "templates"} <= {path.partition("/")[0] for path in entries}
    assert built(vault) == first


def test_a_cache_that_cannot_be_written_changes_nothing(vault, cache):
    first = built(vault)
    shutil.rmtree(cache)
    cache.write_text("a file in the folder's place")
    assert built(vault) == first


def test_what_another_release_made_is_not_used(vault, cache, monkeypatch):
    first = built(vault)
    with monkeypatch.context() as patch:
        rendered = frame.rendered_frame("en").replace("<body", "<body hidden")
        patch.setattr(frame, "rendered_frame", lambda language: rendered)
        patch.setattr(frame, "_renderer_digest", lambda: b"another release")
        patch.setattr(compiled_templates, "_compiler_digest", lambda: b"another release")
        patch.setattr("jinja2.Environment.preprocess", lambda self, source, *_: source)
        assert built(vault) != first
    assert built(vault) == first


def test_an_override_is_not_kept_and_stays_in_its_sandbox(cache):
    text, page = text_for("en", "vault"), {"404.html": "Otters {{ ''.__class__ }}"}
    Templates(text, {})
    before = files_of(cache)
    with pytest.raises(AnchorpressError, match="unsafe"):
        Templates(text, page).render("404.html", {})
    after = files_of(cache)
    assert len(after) == 2 * len(before)  # ours, compiled for the sandbox too
    assert not any(b"Otters" in content for content in after.values())
