"""Find a check that is credited to another kind of reviewer, on a page that has no replica.

Only wording that this release knows is recognised, so other wording is no fault.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import get_args

from anchorpress.bundle.reading import Bundle
from anchorpress.commands.verify.expected import Expected
from anchorpress.commands.verify.html_tree import squeeze, visible_text
from anchorpress.commands.verify.page import Page
from anchorpress.emit.interface_text import languages, text_for
from anchorpress.model.verdicts import CHECK_OF, ReviewerKind

_SIGNED_OFF, _PASSED = r"checked\.status\.verified\.dated", r"checked\.sentence\.person.*"


class Credits:
    def __init__(self, expected: Expected) -> None:
        self._expected, self._bundle = expected, expected.bundle
        self._texts = [text_for(name, self._bundle.project.source_format) for name in languages()]

    def faults(self, page: Page) -> Iterator[str]:
        words = squeeze("".join(page.root.itertext()))
        for phrase, name in self._wrong_credits.items():
            if phrase in words:
                yield f"It credits “{name}” as another kind of reviewer than the bundle does."
        for line in page.root.iterfind(".//*[@data-checked]"):
            name, said = line.attrib["data-checked"], visible_text(line)
            if (self._says(said, _SIGNED_OFF) and not self._may_be_signed_off(name)) or (
                self._says(said, _PASSED) and not self._may_be_passed(name)
            ):
                yield f"It says that a person checked {name}, and the bundle does not."

    @cached_property
    def _wrong_credits(self) -> dict[str, str]:
        """Each way to name one of the bundle's reviewers as what they never were."""
        phrases: dict[str, str] = {}
        for name, kinds in _reviewers(self._bundle).items():
            for text in self._texts:
                named = text("reviewer.named", name=name)
                wrong = (
                    text(f"reviewer.{kind}") for kind in get_args(ReviewerKind) if kind not in kinds
                )
                phrases |= {squeeze(f"{words}, {named}"): name for words in wrong}
        return phrases

    def _says(self, said: str, keys: str) -> bool:
        patterns = (words for text in self._texts for words in text.matching(keys).values())
        return any(all(squeeze(part) in said for part in p.split("{date}")) for p in patterns)

    def _may_be_signed_off(self, name: str) -> bool:
        """A line has the lowest status of all that its sentence cites, which this one reaches."""
        if name not in self._bundle.nodes:
            return False
        status = self._expected.status(name)
        needs = (each.needs for each in self._bundle.project.statuses if each.status == status)
        return CHECK_OF["person"] in next(needs, ()) and not self._expected.standing(name).declared

    def _may_be_passed(self, name: str) -> bool:
        """A line names what a sentence cites, or else the sentence."""
        edges = *self._bundle.edges_to(name, "rests-on"), *self._bundle.edges_from(name, "rests-on")
        cited = (
            e for e in edges if (n := self._bundle.nodes.get(e.source)) and n.kind == "citation"
        )
        return any(verdict.reviewer_kind == "person" for e in cited for verdict in e.verdicts)


def _reviewers(bundle: Bundle) -> dict[str, set[str]]:
    kinds = defaultdict(set)
    for verdict in (verdict for edge in bundle.edges for verdict in edge.verdicts):
        kinds[verdict.reviewer].add(verdict.reviewer_kind)
    for review in (review for node in bundle.nodes.values() for review in node.reviews):
        kinds[review.reviewer].add(review.reviewer_kind)
    return {name: own for name, own in kinds.items() if name}
