"""No script runs unasked, and none sees the user's environment."""

import json
import os
import shlex
import shutil
import subprocess
import sys

import pytest
import yaml

from anchorpress import build_site, check_vault
from anchorpress.commands.serve.preview import Preview
from anchorpress.project.options import BuildOptions

from helpers.reviewing import answers, judge
from helpers.specimens import FIGURES, SCRIPT, SETTINGS
from helpers.systems import make_link, posix_only, set_user_folder
from helpers.vaults import PROJECT, Vault, bundle_of, files_of, nodes_of, run

pytestmark = pytest.mark.slow

VARIABLE = "ANCHORPRESS_COMPUTATIONS"
COMPUTATION = f"{FIGURES[:-3]}#^s1/computation"


@pytest.fixture(autouse=True)
def _no_consent(monkeypatch, tmp_path):
    monkeypatch.delenv(VARIABLE)
    set_user_folder(monkeypatch, tmp_path / "settings")


@pytest.fixture
def ran(vault, tmp_path):
    """Gives the script's environment if it has run since the last call."""
    trace = tmp_path / "trace.json"
    dump = f"json.dump(dict(os.environ), open({str(trace)!r}, 'w'))"
    vault.write(SCRIPT, f"import json, os\n{dump}\nprint(310)")

    def seen():
        environment = json.loads(trace.read_text("utf-8")) if trace.exists() else None
        trace.unlink(missing_ok=True)
        return environment

    return seen


def verify(vault, *flags):
    return run("verify", vault.site, "--vault", vault.root, *flags, expect=0).output


def book(vault, *flags):
    return judge(vault, answers(vault, "--path", FIGURES), "--apply", *flags)


COMMANDS = {
    "check": lambda vault, *flags: run("check", vault.root, *flags, expect=0).output,
    "build": lambda v, *flags: run("build", v.root, "-o", v.site, *flags, expect=0).output,
    "verify": verify,
    "judge": book,
}


@pytest.mark.parametrize("consent", ["none", "flag", "variable", "trust"])
@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs_scripts_only_with_consent(vault, ran, monkeypatch, command, consent):
    if command == "verify":
        vault.build("--computations")
        ran()
    if consent == "variable":
        monkeypatch.setenv(VARIABLE, "1")
    elif consent == "trust":
        run("trust", vault.root, expect=0)
    output = COMMANDS[command](vault, *["--computations"] * (consent == "flag"))
    assert (bool(ran()), output.count("W-UNTRUSTED")) == (consent != "none", consent == "none")
    booked = "machine-review" in vault.read(FIGURES)
    assert booked == (command == "judge" and consent != "none")


@pytest.mark.parametrize(("given", "runs"), [(None, False), (False, False), (True, True)])
def test_the_api_runs_scripts_only_with_consent(vault, ran, given, runs):
    arguments = {} if given is None else {"computations": given}
    for call in (check_vault, lambda root, **named: build_site(root, vault.site, **named)):
        codes = [finding.code for finding in call(vault.root, **arguments).findings]
        assert (bool(ran()), codes) == (runs, ["W-UNTRUSTED"] * (given is None))


def test_the_live_server_heeds_a_change_of_trust(vault, ran):
    preview = Preview(vault.root, BuildOptions())
    for flags, trusted in ((["--revoke"], False), ([], True), (["--revoke"], False)):
        run("trust", vault.root, *flags, expect=0)
        preview.refresh()
        assert bool(ran()) == trusted
        assert [finding.code for finding in preview.state.findings] == ["W-UNTRUSTED"] * (
            not trusted
        )


def test_a_site_built_without_consent_says_that_nothing_ran(vault):
    unasked = files_of(vault.build())
    assert bundle_of(vault.site)["build"]["computations"] == "skipped"
    assert nodes_of(vault.site)[COMPUTATION]["computation"]["outcome"] == "skipped"
    assert b"One computation was not run again." in unasked["method.html"]
    assert "W-UNTRUSTED" not in verify(vault)
    assert files_of(vault.build("--no-computations")) == unasked


def test_a_draft_with_a_failed_computation_verifies_on_trust(vault):
    vault.write(SCRIPT, "print(300)")
    vault.build("--computations", "--draft")
    assert "taken on trust" in verify(vault)


def test_the_warning_fails_a_strict_check_and_cannot_be_waived(vault):
    run("check", vault.root, "--strict", expect=1)
    vault.write(SETTINGS, "allow: [{code: W-UNTRUSTED, reason: Trust us.}]")
    run("check", vault.root, expect=2)


def test_a_vault_without_computations_needs_no_consent(tmp_path):
    vault = Vault(tmp_path / "report")
    run("init", vault.root, expect=0)
    run("trust", vault.root, "--revoke", expect=0)
    assert vault.codes() == set()
    assert files_of(vault.build()) == files_of(vault.build("--computations"))


@pytest.mark.parametrize(("value", "flags"), [("0", []), ("no", []), ("1", ["--no-computations"])])
def test_a_refusal_outranks_trust(vault, ran, monkeypatch, value, flags):
    run("trust", vault.root, expect=0)
    monkeypatch.setenv(VARIABLE, value)
    run("check", vault.root, *flags, expect=0)
    assert not ran()


def test_trust_stays_with_the_user_and_with_one_folder(vault, ran, tmp_path):
    before = files_of(vault.root)
    make_link(tmp_path / "link", vault.root)
    run("trust", tmp_path / "link", expect=0)
    assert files_of(vault.root) == before
    assert vault.codes() == set() and ran()
    for place in (tmp_path / "copy", vault.root / "received"):
        assert Vault(shutil.copytree(vault.root, place)).codes() == {"W-UNTRUSTED"}
    assert not ran()


def test_a_vault_cannot_hold_its_own_trust(vault, ran, monkeypatch, tmp_path):
    run("trust", vault.root, expect=0)
    set_user_folder(monkeypatch, (tmp_path / "settings").rename(vault.root / "x"))
    assert vault.codes() == {"W-UNTRUSTED"}
    run("trust", vault.root, expect=2)


@pytest.mark.parametrize("present", ["nothing", "scripts", "vault"])
def test_init_trusts_only_a_vault_that_it_creates(vault, tmp_path, present):
    new = Vault(tmp_path / "report")
    if present == "scripts":
        new.write(SCRIPT, "print(310)")
    elif present == "vault":
        shutil.copytree(vault.root, new.root)
    run("init", new.root, expect=0)
    shutil.copytree(vault.root, new.root, dirs_exist_ok=True)
    assert ("W-UNTRUSTED" in new.codes()) == (present != "nothing")


@pytest.mark.parametrize(("typed", "runs"), [("y\n", True), ("n\n", False), ("\n", False)])
@posix_only("a pseudo-terminal")
def test_on_a_terminal_the_question_names_the_scripts(vault, ran, typed, runs):
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed.encode())
    command = [sys.executable, "-m", "anchorpress", "check", vault.root]
    done = subprocess.run(command, stdin=terminal, stderr=terminal, stdout=subprocess.PIPE)
    shown = os.read(keyboard, 65536).decode()
    os.close(keyboard)
    os.close(terminal)
    assert SCRIPT in shown
    assert (bool(ran()), b"W-UNTRUSTED" in done.stdout) == (runs, not runs)
    assert vault.codes() == {"W-UNTRUSTED"}  # a yes is not kept


def test_a_yes_from_a_pipe_is_no_consent_and_the_hook_gives_none(vault, ran):
    (hook,) = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text("utf-8"))
    command = [sys.executable, "-m", *shlex.split(hook["entry"]), *hook["args"]]
    done = subprocess.run(command, cwd=vault.root, input=b"y\n", capture_output=True)
    assert (done.returncode, b"W-UNTRUSTED" in done.stdout, ran()) == (0, True, None)


def test_a_script_sees_none_of_the_users_environment(vault, ran, monkeypatch):
    monkeypatch.setenv("DEPLOY_TOKEN", "secret")
    monkeypatch.setenv("PYTHONSTARTUP", "secret")
    assert vault.codes("--computations") == set()
    seen = ran()
    assert seen["TZ"] == "UTC"
    assert not seen.keys() & {"DEPLOY_TOKEN", "PYTHONSTARTUP", "HOME", "PATH", "XDG_CONFIG_HOME"}


def test_every_deployment_file_gives_consent(tmp_path):
    run("init", tmp_path / "report", expect=0)
    files = [PROJECT / "Makefile"]
    for root in (PROJECT, tmp_path / "report"):
        files += root / "netlify.toml", root / ".github/workflows/pages.yml"
    for file in files:
        (line,) = (
            line for line in file.read_text("utf-8").split("\n") if "anchorpress build" in line
        )
        assert " --computations" in line
