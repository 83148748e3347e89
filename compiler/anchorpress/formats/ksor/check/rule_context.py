"""The data passed to KSoR rules. The codes are KSoR's own; examples are from `examples/ksor`."""

from collections.abc import Mapping
from typing import NamedTuple

from anchorpress.checks.rule import Rule
from anchorpress.formats.ksor.link.links import FlawedLink
from anchorpress.formats.ksor.read.concepts import Concept
from anchorpress.formats.ksor.read.files import Record
from anchorpress.support.caching import Memo

MOORING = "knowledge/quay/mooring.md"


class RuleContext(NamedTuple):
    record: Record
    concepts: list[Concept]  # those that can be read
    flawed_links: Mapping[str, list[FlawedLink]]  # by the path of their file
    memo: Memo


KsorRule = Rule[Concept, RuleContext]
