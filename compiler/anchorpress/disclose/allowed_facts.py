"""Filter a node's metadata through allow-lists of facts and bibliographic fields."""

from collections.abc import Mapping
from typing import Any, Literal

from anchorpress.csl.values import text_of
from anchorpress.csl.variables import VARIABLES
from anchorpress.disclose.redaction import without_hidden_links
from anchorpress.disclose.redaction_context import RedactionContext
from anchorpress.model.nodes import Fact, Kind, Node
from anchorpress.parsing.web_addresses import without_login
from anchorpress.support.patterns import regex

# A fact that may repeat or reveal the text is shown only where the text is.
Visibility = Literal["always", "with-text", "never"]


def _keys(shown: Visibility, keys: str) -> dict[str, Visibility]:
    return dict.fromkeys(keys.split(), shown)


_DATES = _keys("always", "created updated")
FACTS: Mapping[Kind, Mapping[str, Visibility]] = {
    "source": _DATES
    | _keys("always", "creator date format identifier scope channel converter resource")
    | _keys("always", "fetched provenance substrate-confidence acquisition-status source-class")
    | _keys("always", "version extraction-pipeline")
    | _keys("never", "unread"),
    "passage": _keys("with-text", "citation"),
    "quotation": _keys("always", "checked-against quote-checked") | _keys("with-text", "citation"),
    "distillate": _DATES | _keys("always", "checked-against"),
    "assertion": _DATES,
    "chapter": _DATES
    | _keys("always", "part provenance genre syntax effective-from stale-after as-of type owner")
    | _keys("always", "lifecycle approved-by deprecated-by trust-tier verified-by generated-by"),
    "citation": _keys("with-text", "typed prefix locator contradiction"),
    "topic": _DATES,
    "term": _DATES,
}

# The fields that identify a work. Abstracts, notes, tags and paths may be private or copyrighted.
_BIBLIOGRAPHIC = VARIABLES | {"id", "type", "license"}
_HOLDING = frozenset(
    {"archive", "archive_collection", "archive-place", "archive_location", "call-number"}
)
# Any library has these, so a shelf mark tells only where the author keeps or borrowed a copy.
_IN_PRINT = frozenset(
    """article-journal article-magazine bill book chapter classic entry entry-dictionary
    entry-encyclopedia hearing legal_case legislation paper-conference patent periodical post
    post-weblog regulation review review-book software standard treaty webpage
    """.split()  # noqa: SIM905
)
_NAME_AND_DATE_KEYS = frozenset(
    """family given literal suffix dropping-particle non-dropping-particle comma-suffix
    static-ordering parse-names date-parts season circa raw""".split()  # noqa: SIM905
)
_LOCAL_PATH = regex(r"file:|zotero:|[A-Za-z]:\\|\\\\|~/|/(?:Users|home|Volumes)/")


def published_facts(node: Node, context: RedactionContext, *, with_text: bool) -> tuple[Fact, ...]:
    decided = FACTS.get(node.kind, {})
    allowed = ("always", "with-text") if with_text else ("always",)
    return tuple(
        Fact(fact.key, published_value(fact.value, context))
        for fact in node.facts
        if decided.get(fact.key) in allowed and not _LOCAL_PATH.match(fact.value)
    )


def published_record(record: Mapping[str, Any], context: RedactionContext) -> dict[str, Any]:
    allowed = _BIBLIOGRAPHIC if _is_archival(record) else _BIBLIOGRAPHIC - _HOLDING
    return {
        key: _cleaned(value, context)
        for key, value in record.items()
        if key in allowed and not _LOCAL_PATH.match(text_of(value))
    }


def _cleaned(value: Any, context: RedactionContext) -> Any:
    if isinstance(value, dict):
        return {key: _cleaned(value[key], context) for key in value if key in _NAME_AND_DATE_KEYS}
    if isinstance(value, list):
        return [_cleaned(item, context) for item in value]
    return published_value(value, context) if isinstance(value, str) else value


def _is_archival(record: Mapping[str, Any]) -> bool:
    """Whether a reader has to go to the archive that it names."""
    archive = text_of(record.get("archive"))
    if not archive or _LOCAL_PATH.match(archive) or record.get("DOI") or record.get("ISBN"):
        return False
    return text_of(record.get("type")) not in _IN_PRINT


def published_value(text: str, context: RedactionContext) -> str:
    """The value without links to hidden notes, and without login details in an address."""
    return without_hidden_links(without_login(text) if "://" in text else text, context)
