"""The example KSoR record, and a lock for it, written from the format's description alone."""

import hashlib
import json
import re
import shutil

import yaml

from helpers.vaults import PROJECT, Vault

RECORD = PROJECT / "examples" / "ksor"
MOORING = "knowledge/quay/mooring.md"
POLICY = ".ksor/governance.yaml"
LEDGER = ".ksor/takedowns.yaml"
LOCK = "build.lock.json"
AS_OF = "2026-06-01T12:00:00.000Z"
_IN_FORCE = ("about.md", "quay/dues.md", "quay/mooring.md")


class Record(Vault):
    def findings(self, *flags):
        """Without the notes on figures that have no footnote, which a record need not give."""
        return [finding for finding in super().findings(*flags) if finding["code"] != "N-UNCITED"]


def copy_record(folder, *, locked=False):
    """Without the lock unless asked, so that an edit raises only the finding under test."""
    record = Record(shutil.copytree(RECORD, folder / "record"))
    if not locked:
        (record.root / LOCK).unlink()
    return record


def concept(title, body="Words.", *, audience="public", status="stable", more="", ksor=""):
    return f"""---
type: Document
title: {title}
description: About {title}.
status: {status}
generated: {{by: scribe/2.1, at: 2026-02-01T09:00:00Z}}
{more}
ksor:
  audience: [{audience}]
  approval: {{by: "human:harbour-master", at: 2026-02-02T09:00:00Z}}
  {ksor}
---
{body}
"""


def entry(name, by="human:harbour-master", **fields):
    """One more entry for the ledger."""
    return yaml.safe_dump([{"id": name, "by": by, "at": "2026-05-02T08:00:00Z", **fields}])


def write_lock(record, *, as_of=AS_OF, early=False):
    root = record.root
    files = sorted(f.relative_to(root / "knowledge").as_posix() for f in _files(root))

    def listed(pattern):
        matching = (name for name in files if re.search(pattern, name))
        return [{"path": name, "sha256": _sha(root / "knowledge" / name)} for name in matching]

    entries = yaml.safe_load(record.read(LEDGER)) or []
    lists = {
        "documents": [_document(root, f) for f in listed(r"(?<!\.summary)(?<!index)\.md$")],
        "companions": listed(r"\.summary\.md$"),
        **({} if early else {"assets": listed(r"\.svg$"), "indexes": listed(r"index\.md$")}),
    }
    stamps = {
        "instance_sha256": _sha(root / "instance.md"),
        "policy_sha256": _sha(root / POLICY),
        **({} if early else {"people_sha256": _sha(root / ".ksor/people.yaml")}),
        "ledger_sha256": _sha(root / LEDGER),
        "ksor_version": "0.0.42",
        "drafts": "hidden",
    }
    hashed = {
        name: [[f[k] for k in ("path", "sha256", "admitted") if k in f] for f in found]
        for name, found in lists.items()
    }
    lock = {"format": 1, "build_id": f"sha256:{_json_sha(hashed | stamps)}", "as_of": as_of}
    if early:
        lock["ledger_ids"] = [e["id"] for e in entries]
    else:
        lock["ledger_entries"] = [{"id": e["id"], "digest": _entry_sha(e)} for e in entries]
    record.write(LOCK, json.dumps(lock | stamps | lists, indent=2) + "\n")


def _files(root):
    return (file for file in (root / "knowledge").rglob("*") if file.is_file())


def _document(root, file):
    fields = yaml.safe_load((root / "knowledge" / file["path"]).read_text("utf-8").split("---")[1])
    audience = fields["ksor"]["audience"]
    admitted = ["crew", "public"] if file["path"] in _IN_FORCE else sorted({*audience} - {"public"})
    return file | {"status": fields["status"], "audience": audience, "admitted": admitted}


def _entry_sha(entry):
    common = [entry["id"], entry["by"], entry["at"], entry.get("reason", "")]
    if "stable_id" in entry:
        return _json_sha(["denial", *common, entry["stable_id"], entry["scope"], entry["expected"]])
    if "revokes" in entry:
        return _json_sha(["revocation", *common, entry["revokes"]])
    return _json_sha(["amendment", *common, entry["amends"]])


def _sha(file):
    return hashlib.sha256(file.read_bytes() if file.exists() else b"").hexdigest()


def _json_sha(value):
    compact = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(compact.encode()).hexdigest()
