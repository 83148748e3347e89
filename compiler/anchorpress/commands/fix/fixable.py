"""Select the findings that `--fix` takes on. A plain `check` counts them, so this is cheap."""

from collections import defaultdict

from anchorpress.formats.vault.read.manifest import listed_paths
from anchorpress.model.findings import Edit, Finding
from anchorpress.pipeline import Checked


def fixable(checked: Checked) -> dict[Edit, list[Finding]]:
    """Each edit with the findings that it mends. A consequence is mended only with its cause."""
    offers = [(finding.edit, finding) for finding in checked.defects if finding.edit]
    if not offers:
        return {}
    waived = {finding.edit for waiver in checked.waived for finding in waiver.findings}
    listed = listed_paths(checked.project.folder)
    offers = [(edit, f) for edit, f in offers if edit not in waived and edit.path not in listed]
    causes = {(finding.path, finding.line) for _, finding in offers if not finding.follows}
    edits = defaultdict(list)
    for edit, finding in offers:
        if not finding.follows or finding.follows in causes:
            edits[edit].append(finding)
    return dict(edits)
