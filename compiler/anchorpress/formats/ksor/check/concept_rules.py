"""The rules for a concept, under KSoR's own codes. Examples are from `examples/ksor`."""

from anchorpress.checks.rule import Example, Rule

_MOORING = "knowledge/quay/mooring.md"
_OLD_DUES = "knowledge/quay/dues-2024.md"
_APPROVAL = 'approval: {by: "human:quay-warden", at: 2026-03-03T09:00:00Z}'
_DEPRECATION = 'deprecated: {by: "human:harbour-master", at: 2026-01-05T09:00:00Z}'

FRONTMATTER_INVALID = Rule(
    code="ksor-frontmatter-invalid",
    level="error",
    summary="A concept's frontmatter cannot be read.",
    why="""It must be one plain YAML mapping with unique keys, in a UTF-8 file. Until then nobody
    knows who may see the concept, so it is in no edition.""",
    fix="Correct the YAML between the two --- lines.",
    example=Example(_MOORING, "status: stable", "status: stable\nstatus: draft"),
)
MISSING_KEY = Rule(
    code="ksor-missing-key",
    level="error",
    summary="A concept lacks a key that every concept needs.",
    why="Every concept states its `type`, `title`, `description` and `status`.",
    fix="Add the key.",
    example=Example(_MOORING, "title: Mooring", "title:"),
)
STATUS_UNKNOWN = Rule(
    code="ksor-status-unknown",
    level="error",
    summary="A concept's status is not one of the three.",
    why="""The statuses are draft, stable and deprecated. A build with --draft reads the older
    `review`, `approved` and `superseded` as these, and leaves out a concept with any other.""",
    fix="Write draft; or, once it may be published, stable or deprecated.",
    example=Example(_MOORING, "status: stable", "status: final"),
)
AUDIENCE_MISSING = Rule(
    code="ksor-audience-missing",
    level="error",
    summary="A concept does not say who may see it.",
    why="An audience is never inferred. No waiver and no draft gets past this.",
    fix="List those who may see it under `ksor.audience`.",
    example=Example(_MOORING, "audience: [public]", "audience: []"),
    waivable=False,
    stops_drafts=True,
)
AUDIENCE_UNREGISTERED = Rule(
    code="ksor-audience-unregistered",
    level="error",
    summary="A concept names an audience that the policy does not know.",
    why="""Any audience but `public` must be in .ksor/governance.yaml. No waiver and no draft gets
    past this.""",
    fix="Correct the name, or register it under `audiences` in the policy.",
    example=Example(_MOORING, "audience: [public]", "audience: [visitors]"),
    waivable=False,
    stops_drafts=True,
)
STABLE_UNGENERATED = Rule(
    code="ksor-stable-ungenerated",
    level="error",
    summary="A stable concept does not say who wrote it, and when.",
    why="Without that time, nobody can tell whether the approval is of the present text.",
    fix="Add `generated: {by, at}`.",
    example=Example(_MOORING, "generated:", "drafted:"),
)
STABLE_UNAPPROVED = Rule(
    code="ksor-stable-unapproved",
    level="error",
    summary="A stable concept has no approval.",
    why="Only an approval makes a concept stable.",
    fix="Add `ksor.approval: {by, at}`, or make the concept a draft.",
    example=Example(_MOORING, _APPROVAL, "approval:"),
)
APPROVER_UNAUTHORISED = Rule(
    code="ksor-approver-unauthorised",
    level="error",
    summary="A concept was approved by someone without the authority.",
    why="""Of the policy's `approval_authorities`, the rule with the deepest path decides, and then
    one that names `types`. Where rules tie, the approver must be in all of them.""",
    fix="Have an authority for this concept approve it.",
    example=Example(_MOORING, _APPROVAL, _APPROVAL.replace("quay-warden", "harbour-master")),
)
GENERATED_AFTER_APPROVAL = Rule(
    code="ksor-generated-after-approval",
    level="error",
    summary="A concept was written after it was approved.",
    why="The approval is then of an earlier text.",
    fix="Have the concept approved again.",
    example=Example(_MOORING, "2026-03-01T09:00:00Z", "2026-03-03T09:00:00-01:00"),
)
DEPRECATED_UNATTRIBUTED = Rule(
    code="ksor-deprecated-unattributed",
    level="error",
    summary="A deprecated concept does not say who deprecated it, and when.",
    why="To retire a concept is an act of governance, as it is to approve one.",
    fix="Add `ksor.deprecated: {by, at}`.",
    example=Example(_OLD_DUES, _DEPRECATION, "deprecated:"),
)
DEPRECATOR_UNAUTHORISED = Rule(
    code="ksor-deprecator-unauthorised",
    level="error",
    summary="A concept was deprecated by someone without the authority.",
    why="""That takes a takedown authority, or the owner that the policy names. The concept's own
    `ksor.owner` gives no authority, since whoever edits the concept can write it.""",
    fix="Have a takedown authority or the policy's owner deprecate it.",
    example=Example(_OLD_DUES, _DEPRECATION, _DEPRECATION.replace("harbour-master", "pilot")),
)
SUPERSESSION_STRANDS = Rule(
    code="ksor-supersession-strands",
    level="error",
    summary="A concept names a successor that its readers cannot turn to.",
    why="""Only a deprecated concept has a successor, which must exist, be stable, and be open to
    all readers of the concept that it replaces.""",
    fix="Name a stable concept by its ID, or remove `ksor.superseded_by`.",
    example=Example(_OLD_DUES, "superseded_by: quay/dues", "superseded_by: quay/slipway"),
)
RESERVED_TYPE_UNSOURCED = Rule(
    code="ksor-reserved-type-unsourced",
    level="error",
    summary="A concept of a reserved type has no source.",
    why="""The reserved types are Policy, Procedure, Control, Standard, Definition, Decision Record,
    Example and Attested Computation.""",
    fix="List its `sources`, or give it a type such as Document.",
    example=Example("knowledge/about.md", "type: Document", "type: Definition"),
)
RESERVED_TYPE_UNOWNED = Rule(
    code="ksor-reserved-type-unowned",
    level="error",
    summary="A concept of a reserved type has no owner.",
    why="Someone must answer for a policy, a procedure or the like.",
    fix="Add `ksor.owner`, or give it a type such as Document.",
    example=Example(_MOORING, "owner: team:quay", "owner:"),
)
SOURCE_UNRESOURCED = Rule(
    code="ksor-source-unresourced",
    level="error",
    summary="A source does not say where it is to be found.",
    why="Each entry under `sources` needs a `resource`: an address, a path or a description.",
    fix="Add the source's `resource`.",
    example=Example(_MOORING, "resource: https", "link: https"),
)
FOOTNOTE_UNKEYED = Rule(
    code="ksor-footnote-unkeyed",
    level="error",
    summary="A footnote names none of the concept's sources.",
    why="The label of each marker and each definition is the `id` of an entry under `sources`.",
    fix="Use the ID of a source as the label, or add the source.",
    example=Example(_MOORING, "[^byelaws]", "[^1]"),
)
INSTANT_FORM = Rule(
    code="ksor-instant-form",
    level="error",
    summary="A time is not written in full, with its offset.",
    why="A day, or a time without an offset, is another moment in each time zone.",
    fix="Write it as 2026-03-01T09:00:00Z, or with an offset such as +01:00.",
    example=Example(_MOORING, "2027-03-01T00:00:00Z", "2027-03-01"),
)
ACTOR_FORM = Rule(
    code="ksor-actor-form",
    level="error",
    summary="An actor is not written in one of the three forms.",
    why="The trust tier depends on whether an actor is a person, so the form has to say.",
    fix="Write human:<id>, process:<id> or <producer>/<version>.",
    example=Example(_MOORING, "human:pilot", "team:pilots"),
)
LINK_DEAD = Rule(
    code="ksor-link-dead",
    level="error",
    summary="A link leads nowhere.",
    why="""A link is relative to its file, or starts with a slash for the root of knowledge/. The
    ending .md is optional, and case counts.""",
    fix="Correct the link, or remove it.",
    example=Example(_MOORING, "(dues.md)", "(fees.md)"),
)
LINK_ESCAPES = Rule(
    code="ksor-link-escapes",
    level="error",
    summary="A link leads out of the record.",
    why="Nothing outside knowledge/ is governed, or published.",
    fix="Link to something under knowledge/, or give a full web address.",
    example=Example(_MOORING, "(dues.md)", "(../../instance.md)"),
)
LINK_WIDENS = Rule(
    code="ksor-link-widens",
    level="error",
    summary="A link leads to something that not all of its readers may see.",
    why="""The target must be public, or have every audience of the concept that links to it. A
    file has the audience of the concepts in the nearest folder that has any. With --draft, such a
    link reads "withheld".""",
    fix="Remove the link with its words, or narrow this concept's audience.",
    example=Example(_MOORING, "(dues.md)", "(/crew/gate-codes)"),
)
KSOR_KEY_UNKNOWN = Rule(
    code="ksor-ksor-key-unknown",
    level="error",
    summary="The `ksor` block has a key that is not one of its own.",
    why="A mistyped `effective_from` would put a concept in force before its time.",
    fix="Use audience, owner, approval, effective_from, superseded_by or deprecated.",
    example=Example(_MOORING, "effective_from", "effective-from"),
)
KEY_NEAR_MISS = Rule(
    code="ksor-key-near-miss",
    level="error",
    summary="A key is one edit away from a known one.",
    why="Unknown keys are allowed, but a mistyped `stale_after` would never take effect.",
    fix="Correct the spelling.",
    example=Example(_MOORING, "stale_after", "stale-after"),
)
DERIVED_KEY = Rule(
    code="ksor-derived-key",
    level="error",
    summary="A concept states something that only a build may derive.",
    why="The trust tier comes from `verified`, and the stamps come from the build.",
    fix="Remove the key.",
    example=Example(_MOORING, "order: 1", "trust_tier: human-reviewed"),
)
LEGACY_KEY = Rule(
    code="ksor-legacy-key",
    level="error",
    summary="A concept has a key from an older version of the format.",
    why="""Such a key has no effect, so what it said would be lost. A concept with `visibility` is
    in no edition, since it may have been restricted.""",
    fix="Move the value to its present key, or run `ksor migrate`.",
    example=Example(_MOORING, "order: 1", "owner: quay"),
)

RULES = (
    *(FRONTMATTER_INVALID, MISSING_KEY, STATUS_UNKNOWN, AUDIENCE_MISSING, AUDIENCE_UNREGISTERED),
    *(STABLE_UNGENERATED, STABLE_UNAPPROVED, APPROVER_UNAUTHORISED, GENERATED_AFTER_APPROVAL),
    *(DEPRECATED_UNATTRIBUTED, DEPRECATOR_UNAUTHORISED, SUPERSESSION_STRANDS),
    *(RESERVED_TYPE_UNSOURCED, RESERVED_TYPE_UNOWNED, SOURCE_UNRESOURCED, FOOTNOTE_UNKEYED),
    *(INSTANT_FORM, ACTOR_FORM, LINK_DEAD, LINK_ESCAPES, LINK_WIDENS),
    *(KSOR_KEY_UNKNOWN, KEY_NEAR_MISS, DERIVED_KEY, LEGACY_KEY),
)
# Each may be about a date that has no effect, so nobody can say that the concept is in force.
DATE_CODES = {rule.code for rule in (INSTANT_FORM, KSOR_KEY_UNKNOWN, KEY_NEAR_MISS, LEGACY_KEY)}
