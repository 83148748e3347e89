"""A site in the hands of someone who changes it, and covers that up as well as they can."""

import hashlib
import json
import re
import shutil

from anchorpress.emit.site.citing import short_id

from helpers.vaults import bundle_of, files_of, run

BUNDLE = "bundle/provenance.json"


def verification(site, *flags):
    result = run("verify", site, "--format", "json", *flags)
    assert result.exit_code in (0, 1), result.output
    report = json.loads(result.stdout)
    assert result.exit_code == bool(report["problems"]) == (not report["passed"])
    return report


def problems(site, *flags):
    return [tuple(problem.values()) for problem in verification(site, *flags)["problems"]]


class Forgery:
    def __init__(self, original, site):
        self.site = shutil.copytree(original, site)

    def edit(self, path, pattern, replacement):
        """Replace the first match of a regular expression, which must exist."""
        text = (self.site / path).read_text("utf-8")
        edited = re.sub(pattern, replacement, text, count=1, flags=re.DOTALL)
        assert edited != text, f"{path} does not match {pattern}"
        (self.site / path).write_text(edited, "utf-8")

    def edit_bundle(self, change):
        """`change(bundle, nodes by ID)`. The build ID is made anew, wherever it stands."""
        bundle = bundle_of(self.site)
        change(bundle, {node["id"]: node for node in bundle["nodes"]})
        old, bundle["build"]["id"] = bundle["build"]["id"], "sha256:" + "0" * 64
        blank = json.dumps(bundle, separators=(",", ":"))
        new = f"sha256:{digest(blank)}"
        for path, content in files_of(self.site).items():
            renamed = content.replace(old.encode(), new.encode())
            short = (short_id(each).encode() for each in (old, new))
            (self.site / path).write_bytes(renamed.replace(*short))
        (self.site / BUNDLE).write_text(blank.replace(bundle["build"]["id"], new, 1))

    def seal(self):
        """Recompute SHA256SUMS."""
        files = files_of(self.site)
        del files["SHA256SUMS"]
        lines = (f"{hashlib.sha256(data).hexdigest()}  {path}\n" for path, data in files.items())
        (self.site / "SHA256SUMS").write_text("".join(lines), "utf-8")
        return self.site


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()
