import json
import tomllib
from importlib import metadata

import pytest
import yaml

from anchorpress.commands.authoring.init import own_requirement
from anchorpress.emit.site.site import CONTENT_SECURITY_POLICY

from helpers.vaults import PROJECT, Vault, files_of, nodes_of, run

PROJECT_FILES = {
    "anchorpress.yml",
    "anchorpress-requirements.txt",
    "netlify.toml",
    ".github/workflows/pages.yml",
}


def test_a_new_vault_is_valid_and_has_one_whole_chain(tmp_path):
    vault = Vault(tmp_path / "new folder" / "report")
    assert "receives the whole vault" in run("init", vault.root, expect=0).stdout
    assert vault.findings() == []
    kinds = {node["kind"] for node in nodes_of(vault.build()).values()}
    assert kinds >= {"citation", "posit", "assertion", "statement", "passage"}


def test_an_existing_vault_gains_only_settings_and_deployment_files(vault):
    vault.write("netlify.toml", "# mine")
    before = files_of(vault.root)
    assert "kept  netlify.toml" in run("init", vault.root, expect=0).stdout
    after = files_of(vault.root)
    assert after.keys() - before.keys() == PROJECT_FILES - {"netlify.toml"}
    assert before.items() <= after.items()
    assert "wrote" not in run("init", vault.root, expect=0).stdout
    assert vault.findings() == []


def test_nothing_is_written_through_a_link(vault, tmp_path):
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    (vault.root / ".github").symlink_to(elsewhere)
    (vault.root / "netlify.toml").symlink_to(elsewhere / "absent")
    run("init", vault.root, expect=0)
    assert files_of(elsewhere) == {}


def test_a_site_is_refused(vault):
    assert "built site" in run("init", vault.build(), expect=2).stderr


@pytest.mark.parametrize("starter", [True, False])
def test_the_deployment_files_agree_with_the_site(tmp_path, starter):
    run("init", tmp_path, expect=0)
    root = Vault(tmp_path if starter else PROJECT)
    netlify = tomllib.loads(root.read("netlify.toml"))
    policy = netlify["headers"][0]["values"]["Content-Security-Policy"]
    assert policy == f"{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'"
    jobs = yaml.safe_load(root.read(".github/workflows/pages.yml"))["jobs"]
    commands = [step["run"] for step in jobs["build"]["steps"] if "run" in step]
    assert " && ".join(commands) == netlify["build"]["command"]
    assert commands[-1].endswith(f"-o {netlify['build']['publish']}")


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://example.org/a.git", "anchorpress @ git+https://example.org/a.git@abc"),
        ("https://token@example.org/a.git", None),
        ("file:///srv/a", None),
    ],
)
def test_a_host_is_pointed_only_at_an_address_that_it_may_know(monkeypatch, url, expected):
    origin = json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc"}})
    monkeypatch.setattr(metadata.PathDistribution, "read_text", lambda *_: origin)
    assert own_requirement() == expected
