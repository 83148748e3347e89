"""Give a rebuild the site's notes on absent originals, which speak of the machine that built it."""

from collections.abc import Sequence
from dataclasses import replace

from anchorpress.bundle.reading import Bundle
from anchorpress.formats.vault.check.manifest import ORIGINAL_ABSENT as RULE
from anchorpress.formats.vault.layout import MANIFEST
from anchorpress.model.edition import Edition
from anchorpress.model.findings import Finding, Waived, in_reading_order
from anchorpress.project.settings import Waiver

_NOTE = Finding(RULE.code, RULE.severity, MANIFEST, None, RULE.summary, RULE.fix)


def with_sites_absences(edition: Edition, bundle: Bundle, allowed: Sequence[Waiver]) -> Edition:
    """Only their number is taken from the site. Their words are the rule's and the vault's."""
    findings = [finding for finding in edition.findings if finding.code != RULE.code]
    findings += [_NOTE for finding in bundle.findings if finding.code == RULE.code]
    reasons = {waiver.reason for waiver in allowed if waiver.code == RULE.code}
    waivers = [waiver for waiver in edition.waivers if waiver.code != RULE.code]
    for place, waiver in enumerate(bundle.waivers):
        if waiver.code == RULE.code and waiver.reason in reasons:
            waivers.insert(place, Waived(RULE.code, waiver.reason, (_NOTE,) * len(waiver.findings)))
    in_order = tuple(sorted(findings, key=in_reading_order))
    return replace(edition, findings=in_order, waivers=tuple(waivers))
