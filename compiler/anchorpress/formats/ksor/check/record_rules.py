"""The rules for a record's layout and control files. Examples are from `examples/ksor`."""

from anchorpress.checks.rule import Example, Rule

_POLICY = ".ksor/governance.yaml"
_LEDGER = ".ksor/takedowns.yaml"

RECORD_EMPTY = Rule(
    code="ksor-record-empty",
    level="error",
    summary="The record has no concept.",
    why="Concepts are the Markdown files under knowledge/.",
    fix="Add a concept, or name the folder that holds instance.md.",
)
RESERVED_NAME = Rule(
    code="ksor-reserved-name",
    level="error",
    summary="A file has a name that the format reserves.",
    why="README.md and log.md are not concepts, and are never published.",
    fix="Rename the file, or move it out of knowledge/.",
)
SYMLINK = Rule(
    code="ksor-symlink",
    level="error",
    summary="The record holds a symbolic link.",
    why="Links are never followed: one could publish a file from elsewhere on the machine.",
    fix="Put the file itself there.",
)
NAME_COLLIDES = Rule(
    code="ksor-name-collides",
    level="error",
    summary="Two files have names that read the same.",
    why="""They differ only in how an accent is stored, or in the case of `.md`, so they would be
    one concept. No draft gets past this, since their audiences may differ.""",
    fix="Rename one of them.",
    stops_drafts=True,
)
ATTACHMENT_FRONTMATTER = Rule(
    code="ksor-attachment-frontmatter",
    level="error",
    summary="A summary's frontmatter is not just `type: Summary`.",
    why="A companion is governed by its concept, and has no governance of its own.",
    fix="Reduce the frontmatter to `type: Summary`.",
    example=Example("knowledge/quay/mooring.summary.md", "type: Summary", "type: Document"),
)
ATTACHMENT_ORPHAN = Rule(
    code="ksor-attachment-orphan",
    level="error",
    summary="A companion has no concept.",
    why="A summary, quiz, slide deck or set of flashcards belongs to the concept of its name.",
    fix="Rename it after its concept, or delete it.",
)
INSTANCE_FORMAT = Rule(
    code="ksor-instance-format",
    level="error",
    summary="instance.md is absent or malformed.",
    why="""It needs `format: 2`, `name`, `title` and `description`, and its keys are closed. With
    --draft, a record whose instance.md cannot be read shows no owners and approvers.""",
    fix="Correct instance.md.",
    example=Example("instance.md", "format: 2", "format: 1"),
)
POLICY_MISSING = Rule(
    code="ksor-policy-missing",
    level="error",
    summary="The record has no governance policy.",
    why="Without it there is no audience and no authority. No waiver and no draft gets past this.",
    fix="Add .ksor/governance.yaml.",
    waivable=False,
    stops_drafts=True,
)
POLICY_INVALID = Rule(
    code="ksor-policy-invalid",
    level="error",
    summary="The governance policy is malformed.",
    why="""Its keys are closed throughout, since a scope with a mistyped key would fit everything.
    Ownership rules that tie must agree. No waiver and no draft gets past this.""",
    fix="Correct .ksor/governance.yaml.",
    example=Example(_POLICY, "paths: [quay/], types", "path: [quay/], types"),
    waivable=False,
    stops_drafts=True,
)
PEOPLE_INVALID = Rule(
    code="ksor-people-invalid",
    level="error",
    summary="The list of display names is malformed.",
    why="It has one key, `people`, which maps actors to names.",
    fix="Correct .ksor/people.yaml.",
    example=Example(".ksor/people.yaml", "people:", "persons:"),
)
LEDGER_INVALID = Rule(
    code="ksor-ledger-invalid",
    level="error",
    summary="The takedown ledger is malformed.",
    why="Nobody can then say what has been taken down. No waiver and no draft gets past this.",
    fix="Correct .ksor/takedowns.yaml.",
    example=Example(_LEDGER, "scope: node", "scope: subtree"),
    waivable=False,
    stops_drafts=True,
)
TAKEDOWN_UNAUTHORISED = Rule(
    code="ksor-takedown-unauthorised",
    level="error",
    summary="An entry in the ledger is by someone without the authority.",
    why="""An entry that the lock has accepted is not judged again, so an authority can retire. No
    draft gets past this.""",
    fix="Have a takedown authority make the entry.",
    example=Example(_LEDGER, "human:harbour-master", "human:pilot"),
    stops_drafts=True,
)
TAKEDOWN_DANGLING = Rule(
    code="ksor-takedown-dangling",
    level="error",
    summary="A denial names something that is not there.",
    why="""A denied concept that was renamed would be published again. If it was deleted, an entry
    that amends the denial settles this, unless a concept has nearly the same name. No draft gets
    past this.""",
    fix="Deny it under its present name.",
    example=Example(_LEDGER, "quay/fuel", "quay/diesel"),
    stops_drafts=True,
)
TAKEDOWN_READDED = Rule(
    code="ksor-takedown-readded",
    level="error",
    summary="Something that the ledger records as removed is there again.",
    why="The denial is still in force, so the file is in no edition.",
    fix="Delete the file.",
    example=Example(_LEDGER, "expected: present", "expected: removed"),
)
LEDGER_SHRANK = Rule(
    code="ksor-ledger-shrank",
    level="error",
    summary="An entry has gone from the ledger.",
    why="""The lock or Git's history has it. To delete a denial would lift it on nobody's
    authority. No draft gets past this.""",
    fix="Restore the entry. To lift a denial, add an entry that revokes it.",
    example=Example(_LEDGER, "-0c4f9e", "-0c4f9f"),
    stops_drafts=True,
)
LEDGER_AMENDED = Rule(
    code="ksor-ledger-amended",
    level="error",
    summary="An entry in the ledger has been rewritten.",
    why="The lock or Git's history has other words under its ID. No draft gets past this.",
    fix="Restore the entry, and add a new one.",
    example=Example(_LEDGER, "reason: The price", "reason: The tariff"),
    stops_drafts=True,
)
LEDGER_UNVERIFIABLE = Rule(
    code="ksor-ledger-unverifiable",
    level="note",
    summary="The ledger could not be compared with all of its history.",
    why="""In a shallow clone, or without Git, an entry may have gone unnoticed. The lock is
    compared all the same.""",
    fix="Check a full clone, with Git installed.",
)
LOCK_INVALID = Rule(
    code="ksor-lock-invalid",
    level="error",
    summary="The lock cannot be read.",
    why="""It holds the day of the lifecycle and the ledger's accepted entries, so no draft gets
    past this.""",
    fix="Restore build.lock.json, or write it again with `ksor build`.",
    example=Example("build.lock.json", '"format": 1', '"format": 2'),
    stops_drafts=True,
)
LOCK_STALE = Rule(
    code="ksor-lock-stale",
    level="warning",
    summary="A file no longer matches the record's lock.",
    why="""It was changed, added or deleted after KSoR last built the record, or the lock was
    edited. Line ends and a byte-order mark make no difference.""",
    fix="Run `ksor build`, and commit the lock.",
    example=Example("knowledge/quay/mooring.md", "two lines", "three lines"),
)

RULES = (
    *(RECORD_EMPTY, RESERVED_NAME, SYMLINK, NAME_COLLIDES),
    *(ATTACHMENT_FRONTMATTER, ATTACHMENT_ORPHAN),
    *(INSTANCE_FORMAT, POLICY_MISSING, POLICY_INVALID, PEOPLE_INVALID, LEDGER_INVALID),
    *(TAKEDOWN_UNAUTHORISED, TAKEDOWN_DANGLING, TAKEDOWN_READDED),
    *(LEDGER_SHRANK, LEDGER_AMENDED, LEDGER_UNVERIFIABLE, LOCK_INVALID, LOCK_STALE),
)
