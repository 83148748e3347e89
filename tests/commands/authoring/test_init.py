import json
import re
import tomllib
from contextlib import chdir
from importlib import metadata

import pytest
import yaml

from anchorpress.commands.authoring.init import own_requirement
from anchorpress.emit.site.site import CONTENT_SECURITY_POLICY

from helpers.git import git, needs_git
from helpers.interrupted import assert_safe_to_interrupt
from helpers.systems import make_link
from helpers.vaults import PROJECT, Vault, files_of, nodes_of, run

WORKFLOW = ".github/workflows/pages.yml"
PROJECT_FILES = {
    ".gitignore",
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


def test_an_empty_vault_has_a_blank_chapter_and_keeps_originals_out_of_git(tmp_path):
    vault = Vault(tmp_path / "report")
    assert "Next: anchorpress add" in run("init", vault.root, "--empty", expect=0).stdout
    assert files_of(vault.root).keys() == PROJECT_FILES | {"40_output/01-findings.md"}
    assert "/00_sources/" in vault.read(".gitignore")
    run("check", vault.root, expect=0)


def test_an_existing_vault_gains_only_settings_and_deployment_files(vault):
    vault.write("netlify.toml", "# mine")
    before = files_of(vault.root)
    assert "kept  netlify.toml" in run("init", vault.root, expect=0).stdout
    after = files_of(vault.root)
    assert after.keys() - before.keys() == PROJECT_FILES - {"netlify.toml"}
    assert before.items() <= after.items()
    assert "wrote" not in run("init", vault.root, expect=0).stdout
    assert vault.findings() == []


@needs_git
@pytest.mark.parametrize("within", ["report", "audits/Größe & 2025"])
def test_in_a_subfolder_the_hosts_files_go_to_the_repositorys_root(tmp_path, within):
    git(tmp_path, "init")
    repository, vault = Vault(tmp_path), Vault(tmp_path / within)
    assert f"../{WORKFLOW}" in run("init", vault.root, expect=0).stdout
    assert not {WORKFLOW, "netlify.toml"} & files_of(vault.root).keys()
    job = yaml.safe_load(repository.read(WORKFLOW))["jobs"]["build"]
    netlify = tomllib.loads(repository.read("netlify.toml"))["build"]
    assert job["defaults"]["run"]["working-directory"] == netlify["base"] == within
    with chdir(vault.root):
        run(*job["steps"][-2]["run"].split()[1:], expect=0)
    assert (tmp_path / job["steps"][-1]["with"]["path"] / "index.html").is_file()
    assert (vault.root / netlify["publish"] / "index.html").is_file()
    assert "site/" not in git(tmp_path, "status", "--porcelain", "--untracked-files=all")
    again = run("init", vault.root, expect=0).stdout
    assert "wrote" not in again and "Not set up" not in again


def test_the_repositorys_own_workflow_is_kept_and_named(vault):
    repository = Vault(vault.root.parent)
    repository.write(".git", "gitdir: elsewhere")
    repository.write(WORKFLOW, "# mine")
    assert f"left as found: ../{WORKFLOW}." in run("init", vault.root, expect=0).stdout
    assert repository.read(WORKFLOW) == "# mine"


@pytest.mark.parametrize(
    ("before", "added"),
    [
        (b"", b"/site/\n"),
        (b"website/", b"\n/site/\n"),
        (b".obsidian\r\n", b"/site/\r\n"),
        (b"site\r\n", b""),
        (b"*\n!/site/\n", b""),
    ],
)
def test_an_ignore_file_gains_the_site_unless_it_has_a_rule_for_it(vault, before, added):
    vault.write(".gitignore", before)
    assert ("added /site/" in run("init", vault.root, expect=0).stdout) == bool(added)
    assert (vault.root / ".gitignore").read_bytes() == before + added


def test_every_workflow_uses_the_same_releases_of_the_actions(tmp_path):
    run("init", tmp_path, expect=0)
    files = [tmp_path / WORKFLOW, *PROJECT.glob(".github/workflows/*.yml")]
    used = {name for file in files for name in re.findall("uses: (.*)", file.read_text("utf-8"))}
    assert len(used) == len({name.partition("@")[0] for name in used}) == 4


def test_nothing_is_written_through_a_link(vault, tmp_path):
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    make_link(vault.root / ".github", elsewhere)
    make_link(vault.root / "netlify.toml", elsewhere / "absent")
    run("init", vault.root, expect=0)
    assert files_of(elsewhere) == {}


def test_an_empty_start_is_safe_to_interrupt(tmp_path):
    vault = Vault(tmp_path / "report")
    vault.write(".gitignore", "*.bak")
    assert_safe_to_interrupt(vault, "init", vault.root, "--empty")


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
