"""Apply the waivers under `allow` in the settings to a list of findings."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product

from anchorpress.checks.rule import AnyRule
from anchorpress.model.findings import Finding, Waived
from anchorpress.project.path_patterns import literal_name, matches, names_for
from anchorpress.project.settings import Waiver, vault_id
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.suggestions import nearest


class WaiverIndex:
    """A vault may have a waiver for each of its figures, so a finding is not held against all."""

    def __init__(self, waivers: Sequence[Waiver]) -> None:
        self._waivers = waivers
        # By code, text and path. None stands for any, and for a path with wildcards.
        self._positions: dict[tuple[str, str | None, str | None], list[int]] = defaultdict(list)
        for position, waiver in enumerate(waivers):
            text = None if waiver.text is None else _subject(waiver.text)
            path = None if waiver.path is None else literal_name(waiver.path)
            self._positions[waiver.code, text, path].append(position)
        self._codes = {waiver.code for waiver in waivers}

    def first_naming(self, finding: Finding) -> Waiver | None:
        candidates = (self._waivers[position] for position in self.candidates(finding))
        return next((waiver for waiver in candidates if names(waiver, finding)), None)

    def candidates(self, finding: Finding) -> list[int]:
        """The positions of all waivers that may name it, in order."""
        if finding.code not in self._codes:
            return []
        query = finding.query
        texts = {None, *map(_subject, query.subjects if query else ())}
        paths = {None, *names_for(finding.path or ""), *(query.places if query else ())}
        keys = product([finding.code], texts, paths)
        return sorted(position for key in keys for position in self._positions.get(key, ()))


def apply_waivers(
    findings: Sequence[Finding], waivers: Sequence[Waiver], rules: Mapping[str, AnyRule]
) -> tuple[list[Finding], list[Waived]]:
    """Return the remaining findings, and each waiver with the findings that it covers."""
    for waiver in waivers:
        _validate(waiver, rules)
    index = WaiverIndex(waivers)
    by_position: dict[int | None, list[Finding]] = defaultdict(list)
    for finding in findings:
        covering = (n for n in index.candidates(finding) if _covers(waivers[n], finding, rules))
        by_position[next(covering, None)].append(finding)
    applied = [Waived(w.code, w.reason, tuple(by_position[n])) for n, w in enumerate(waivers)]
    return by_position[None], applied


def names(waiver: Waiver, finding: Finding) -> bool:
    """Whether a finding is among those that a waiver's code, path and text describe."""
    if waiver.code != finding.code:
        return False
    subjects = finding.query.subjects if finding.query else ()
    if waiver.text is not None and _subject(waiver.text) not in map(_subject, subjects):
        return False
    if waiver.path is None or matches(waiver.path, finding.path or ""):
        return True
    return finding.query is not None and vault_id(waiver.path) in finding.query.places


def _subject(text: str) -> str:
    return " ".join(text.split()).lstrip("#^").strip('"“”„«»')


def _covers(waiver: Waiver, finding: Finding, rules: Mapping[str, AnyRule]) -> bool:
    if waiver.code == finding.code and rules[waiver.code].stops_drafts:
        return vault_id(waiver.path or "") == vault_id(finding.path or "")
    return names(waiver, finding)


def _validate(waiver: Waiver, rules: Mapping[str, AnyRule]) -> None:
    rule = rules.get(waiver.code)
    if rule is None:
        near = nearest(waiver.code.upper(), rules)
        advice = f" Did you mean {near}?" if near else ""
        raise AnchorpressError(f"The settings allow {waiver.code}, an unknown code.{advice}")
    if not rule.waivable:
        raise AnchorpressError(f"The settings allow {rule.code}, which can never be waived.")
    if rule.stops_drafts and (not waiver.path or re.search(r"[*?]|/$", waiver.path)):
        raise AnchorpressError(f"A waiver of {rule.code} needs the exact `path` of one note.")
    if waiver.text is not None and not rule.raises_queries:
        raise AnchorpressError(f"A waiver of {rule.code} takes no `text`: only a query's does.")
