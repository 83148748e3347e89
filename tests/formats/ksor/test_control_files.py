"""The policy, the ledger and the lock."""

import os
import shutil
import subprocess

import pytest

from helpers.ksor import LEDGER, LOCK, MOORING, POLICY, Record, concept, entry, write_lock
from helpers.systems import make_link

DENIAL = "2026-05-01T08:00:00Z-0c4f9e"


def git(folder, *arguments):
    if not shutil.which("git"):
        pytest.skip("Git is not installed")
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    env = {name: os.environ.get(name, "") for name in ("PATH", "SYSTEMROOT")} | {
        "HOME": str(folder)
    }
    subprocess.run(["git", *who, *arguments], cwd=folder, env=env, check=True, capture_output=True)


def commit(folder):
    git(folder, "init")
    git(folder, "add", "-A")
    git(folder, "commit", "-m", "Change the record")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("crew:", "public:"),
        ("ownership:", "owners:"),
        ("paths: [quay/], types", "paths: , types"),
        ("paths: [quay/], types", "paths: [knowledge/quay], types"),
        ('{actors: ["human:harbour-master"]}', "{actors: []}"),
        ('owner: "human:quay-warden"', "owner: somebody"),
        ("ownership:", 'ownership:\n  - {scope: {paths: [quay]}, owner: "team:other"}'),
        ('version: "0.1"', "version: [\n"),
    ],
)
def test_a_malformed_policy_stops_even_a_draft(record, old, new):
    record.edit(POLICY, old, new)
    assert record.codes() == {"ksor-policy-invalid"}
    assert not record.build("--draft", expect=1).exists()


def test_an_absent_policy_or_concept_is_reported(record):
    (record.root / POLICY).unlink()
    assert record.codes() == {"ksor-policy-missing"}
    shutil.rmtree(record.root / "knowledge")
    assert "ksor-record-empty" in record.codes("--from", "ksor")


@pytest.mark.parametrize(
    "added",
    [
        entry(DENIAL, revokes=DENIAL),
        entry("2", revokes="nothing"),
        entry("2", amends=DENIAL),
        entry("2", stable_id="about", scope="node", expected="present"),
        entry("2", stable_id="knowledge/about", scope="node"),
        entry("2", stable_id="knowledge/about", scope="node", expected="present", until="June"),
        "id: no list\n",
    ],
)
def test_a_malformed_ledger_stops_even_a_draft(record, added):
    record.append(LEDGER, added)
    assert record.codes() == {"ksor-ledger-invalid"}
    record.build("--draft", expect=1)


def test_a_ledger_out_of_reach_does_not_pass_for_an_empty_one(record):
    other = (record.root / LEDGER).rename(record.root / ".ksor/takedowns.yml")
    assert record.codes() == {"ksor-ledger-invalid"}
    make_link(record.root / LEDGER, other.rename(record.root / "elsewhere"))
    assert record.codes() == {"ksor-ledger-invalid"}


def test_an_amendment_allows_the_deletion_and_keeps_the_denial(record):
    (record.root / "knowledge/quay/fuel.md").unlink()
    assert record.codes() == {"ksor-takedown-dangling"}
    record.append(LEDGER, entry("2", amends=DENIAL, expected="removed"))
    assert record.codes() == set()
    record.write("knowledge/quay/fuel.md", concept("Fuel"))
    assert record.codes() == {"ksor-takedown-readded"}
    record.append(LEDGER, entry("3", revokes=DENIAL, reason="Geprüft"))
    write_lock(record)
    assert record.codes() == set()


@pytest.mark.parametrize("early", [False, True])
def test_an_entry_that_the_lock_accepted_outlasts_its_authority(record, early):
    record.append(LEDGER, entry("2", by="human:pilot", revokes=DENIAL))
    assert record.codes() == {"ksor-takedown-unauthorised"}
    record.build("--draft", expect=1)
    write_lock(record, early=early)
    assert record.codes() == set()


def test_history_shows_what_was_taken_from_ledger_and_lock_alike(record, tmp_path):
    commit(tmp_path)  # the record is a folder within the repository
    record.append(LEDGER, entry("2", revokes=DENIAL))
    assert record.codes() == set()
    record.edit(LEDGER, "The price", "The tariff")
    assert record.codes() == {"ksor-ledger-amended"}
    (record.root / LEDGER).unlink()
    commit(tmp_path)
    assert record.codes() == {"ksor-ledger-shrank"}


def test_a_shallow_clone_says_that_it_cannot_tell(record, tmp_path):
    git(record.root, "init")
    assert record.codes() == set()
    commit(record.root)
    record.append(MOORING, "\n")
    commit(record.root)
    git(tmp_path, "clone", "--depth", "1", record.root.as_uri(), "clone")
    assert Record(tmp_path / "clone").codes() == {"ksor-ledger-unverifiable"}


def test_each_file_that_left_the_lock_is_named(locked):
    changed = [MOORING, "knowledge/quay/basin.svg", "instance.md", POLICY, ".ksor/people.yaml"]
    for path in changed:
        locked.append(path, "\n")
    locked.write("knowledge/new.md", concept("New"))
    (locked.root / "knowledge/quay/winter.md").unlink()
    found = {f["path"]: f for f in locked.findings()}
    assert set(found) == {*changed, "knowledge/new.md", LOCK}
    assert {f["code"] for f in found.values()} == {"ksor-lock-stale"}
    assert "knowledge/quay/winter.md" in found[LOCK]["message"]


def test_an_early_lock_says_nothing_of_assets(record):
    write_lock(record, early=True)
    record.append("knowledge/quay/basin.svg", "\n")
    assert record.codes() == set()


def test_a_lock_that_was_edited_no_longer_has_its_id(locked):
    locked.edit(LOCK, '"hidden"', '"shown"')
    assert [f["message"][:10] for f in locked.findings()] == ["`build_id`"]
