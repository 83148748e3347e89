"""No answer holds a word that the site may not show. The exports are searched with the site."""

import pytest

from anchorpress import load_bundle

from helpers.leaks import found_in
from helpers.planted import Planted, Setting
from helpers.programs import everything_said, in_process
from helpers.vaults import PROJECT, Vault, run

pytestmark = pytest.mark.slow

SETTINGS = {
    "default": Setting(),
    "another audience's draft": Setting(sources="full", audience="staff", draft=True),
}


@pytest.mark.parametrize("name", SETTINGS)
def test_no_answer_holds_a_private_word(tmp_path, name):
    vault = Vault(tmp_path / "vault")
    planted = Planted(vault, name, SETTINGS[name])
    bundle = load_bundle(vault.build(*SETTINGS[name].flags, "--no-computations"))
    said = everything_said(in_process(bundle), bundle.nodes, sorted(planted.private))
    assert not [call for call, answer in said.items() if '"found":true' in answer]
    said = {"all": "\n".join(said.values())}
    assert found_in(said, planted.private) == {}
    # The search would have found one: it finds every public word that a node's text holds.
    texts = {"all": "\n".join(node.text or "" for node in bundle.nodes.values())}
    public = found_in(texts, planted.shown).keys()
    assert found_in(said, public).keys() == public != set()


def test_an_outdated_concept_is_in_no_answer_and_no_file_for_models(tmp_path):
    run("build", PROJECT / "examples/ksor", "-o", tmp_path / "site", expect=0)
    bundle = load_bundle(tmp_path / "site")
    kept = [node for node in bundle.nodes.values() if node.pages_only and node.kind == "chapter"]
    traces = [trace for node in kept for trace in (node.url, node.text[:60])]
    assert len(kept) == 3
    said = everything_said(in_process(bundle), bundle.nodes, [node.title for node in kept])
    files = [*(tmp_path / "site").glob("llms*"), *(tmp_path / "site/chapters").rglob("*.md")]
    said |= {str(file): file.read_bytes() for file in files if ".evidence" not in file.name}
    assert found_in(said, traces) == {}
