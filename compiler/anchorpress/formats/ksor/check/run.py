"""Every check of a record."""

from collections import Counter
from collections.abc import Iterator, Mapping

from anchorpress.checks.rule import Defect
from anchorpress.formats.common.breaches import Breach, findings_at
from anchorpress.formats.common.privacy import comment_findings
from anchorpress.formats.ksor.check import concept_rules, record_rules
from anchorpress.formats.ksor.check.authority import authority_breaches
from anchorpress.formats.ksor.check.form import form_breaches
from anchorpress.formats.ksor.check.ledger import ledger_breaches
from anchorpress.formats.ksor.check.lock import lock_findings
from anchorpress.formats.ksor.link.links import FlawedLink
from anchorpress.formats.ksor.read.concepts import KNOWLEDGE
from anchorpress.formats.ksor.read.files import Record, concept_of
from anchorpress.formats.ksor.read.instance import INSTANCE, PEOPLE
from anchorpress.formats.ksor.read.ledger import LEDGER
from anchorpress.formats.ksor.read.lock import LOCK
from anchorpress.formats.ksor.read.policy import POLICY
from anchorpress.formats.vault.check.privacy import WITHHELD, hidden_by_key
from anchorpress.model.findings import Finding
from anchorpress.support.caching import Memo

_CONTROL_RULES = {
    INSTANCE: record_rules.INSTANCE_FORMAT,
    POLICY: record_rules.POLICY_INVALID,
    PEOPLE: record_rules.PEOPLE_INVALID,
    LEDGER: record_rules.LEDGER_INVALID,
    LOCK: record_rules.LOCK_INVALID,
}
_LINK_RULES = {
    "dead": (concept_rules.LINK_DEAD, "{} is nothing under knowledge/."),
    "escapes": (concept_rules.LINK_ESCAPES, "{} lies outside knowledge/."),
    "widens": (concept_rules.LINK_WIDENS, "Not every reader of this concept may see {}."),
}


def check_record(
    record: Record, flawed: Mapping[str, list[FlawedLink]], memo: Memo
) -> Iterator[Finding]:
    yield from _control_files(record)
    yield from _layout(record)
    yield from findings_at(LEDGER, ledger_breaches(record))
    if record.lock:
        yield from lock_findings(record, record.lock, memo)
    for concept in record.concepts.values():
        if problem := concept.problem:
            breach = Breach(concept_rules.FRONTMATTER_INVALID, problem.line, problem.message)
            yield breach.at(concept.path)
        else:
            yield from findings_at(concept.path, form_breaches(concept))
            yield from findings_at(concept.path, authority_breaches(concept, record))
            yield from comment_findings(concept.path, concept.remarks)
            if key := concept.hidden_by:
                yield WITHHELD.finding(hidden_by_key(concept.path, key))
    for path, links in flawed.items():
        for link in links:
            rule, message = _LINK_RULES[link.flaw]
            breach = Breach(rule, link.line, message.format(link.address), mentions=link.mentions)
            yield breach.at(path)


def _control_files(record: Record) -> Iterator[Finding]:
    for path, error in record.unreadable.items():
        yield Breach(_CONTROL_RULES[path], error.line, str(error)).at(path)
    if record.policy:
        for concept in record.concepts.values():
            if len(owners := record.policy.owners(concept.id, concept.type)) > 1:
                message = f"Rules that tie give {concept.id} to {' and '.join(sorted(owners))}."
                yield Breach(record_rules.POLICY_INVALID, 1, message).at(POLICY)
    elif POLICY not in record.unreadable:
        yield Breach(record_rules.POLICY_MISSING, 1, "The file is absent.").at(POLICY)


def _layout(record: Record) -> Iterator[Finding]:
    if not record.concepts:
        yield record_rules.RECORD_EMPTY.finding(Defect(None, None, "There is no concept."))
    for path in record.folder.links:
        if path.partition("/")[0] == KNOWLEDGE:
            yield Breach(record_rules.SYMLINK, 1, "This is a symbolic link.").at(path)
    uses = Counter(path[:-3] for path, role in record.roles.items() if role == "concept")
    twins = set(record.folder.twins)
    for path, role in record.roles.items():
        if path in twins or (role == "concept" and uses[path[:-3]] > 1):
            yield Breach(record_rules.NAME_COLLIDES, 1, "Another file has this name.").at(path)
        if role == "reserved":
            yield Breach(record_rules.RESERVED_NAME, 1, "This name is reserved.").at(path)
        elif role == "companion" and concept_of(path) not in record.concepts:
            message = f"There is no {concept_of(path)}.md."
            yield Breach(record_rules.ATTACHMENT_ORPHAN, 1, message).at(path)
    for summary in record.summaries:
        if summary.fields.plain() != {"type": "Summary"}:
            message = "The frontmatter must be just `type: Summary`."
            yield Breach(record_rules.ATTACHMENT_FRONTMATTER, 1, message).at(summary.path)
