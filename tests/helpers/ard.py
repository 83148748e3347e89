"""The two ARD examples, as folders that a test may change."""

import shutil

from anchorpress.model.traces import CODES
from anchorpress.pipeline import compile_vault
from anchorpress.project.options import BuildOptions

from helpers.vaults import PROJECT, Vault

CLASSIC, FLAT = PROJECT / "examples/ard/classic", PROJECT / "examples/ard/flat"

BRIEF = ".research/analysis/briefs/berth-depth.md"
POSITION = ".research/analysis/positions/dredge-in-autumn.md"
GAUGE = ".research/attestation/tide-gauge.md"
SURVEY = ".research/attestation/berth-survey.md"
PRECIS = ".research/precis/berth-survey.md"
FLAT_BRIEF = ".research/briefs/ferry-landing.md"
LOG = ".research/attestations/ferry-log.md"
PROBE = ".research/analysis/briefs/probe.md"


class Research(Vault):
    @classmethod
    def copy(cls, example, place):
        return cls(shutil.copytree(example, place))

    def edition(self, **options):
        """What a draft would publish, without the cost of writing it."""
        return compile_vault(self.root, BuildOptions(draft=True, **options)).edition

    def probe(self, body, fields=""):
        """Add a brief, whose body starts on line 4 unless there are further fields."""
        self.write(PROBE, f"---\nprovenance: agent-synthesis\n{fields}---\n{body}\n")

    def citations(self, path=PROBE):
        return list(self.edition().parts(path.removesuffix(".md")))

    def found_at(self, path):
        """Without the findings on figures, which a probe's stray numbers would raise."""
        own = (f for f in self.findings() if f["path"] == path and f["code"] not in CODES)
        return [(f["code"], f["line"]) for f in own]

    def add_field(self, path, line):
        self.edit(path, "---\n", f"---\n{line}\n")
