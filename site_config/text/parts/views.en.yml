# A warning reads "label: words (place) remarks". Its words must also read well without the place.
warning.query.concealed: A doubt about the evidence has not been settled.
warning.objection: Objection
warning.objection.by: Judged “{verdict}” {who}.
warning.objection.unbound: The record does not say which wording was judged.
warning.objection.changed: The text has changed since.
warning.failed: Not reproduced
warning.failed.words: A calculation was run again and did not give the stated result.
warning.broken: Broken link
warning.broken.words: A link to the evidence leads nowhere, so it supports nothing.
warning.withdrawn: Withdrawn
warning.withdrawn.words: Something that this rests on has been taken back.
warning.withdrawn.by: By {by}, on {date}.
warning.withdrawn.reason: "Reason: {reason}"
warning.contested: Contested
warning.contested.words: Another claim disagrees.
warning.contested.unseen: It is not published in this edition.
warning.superseded: Superseded
warning.superseded.words: A source has been replaced by a newer version.
warning.superseded.unseen: That version is not published in this edition.
warning.lowered: Status lowered
warning.lowered.words: The authors marked a step in the evidence as “{status}”, but it does not meet the conditions for that.
warning.lowered.concealed: A step in the evidence does not meet the conditions for the status that the authors gave it.
warning.cause.edited-source: "Its source was edited after a check: {detail}."
warning.cause.edited-evidence: "Something that it depends on was edited after a check: {detail}."
warning.cause.unplaced-verdict: A text has changed since it was reviewed, and the verdict may have been about this one.
warning.cause.lower-anchor: It depends on something that has the status “{detail}”.
warning.cause.lower-anchor.queried: It depends on notes on a source, of which another part is queried.
warning.caution: Caution
warning.withheld: Withheld
warning.withheld.confidential: The source is confidential, so its words are not shown.
warning.withheld.restricted: Some of the evidence is not published to readers of this edition.
warning.withheld.undisclosed: The source’s words are not published in this edition.
warning.withheld.header: A table’s row is shown without its header.
dossier.warning.broken.words: The bibliography has no work under this key, so the citation supports nothing.
dossier.warning.withheld.undisclosed: The dossier has a quote, which this edition does not publish.
ksor.warning.broken.words: This footnote names none of the concept’s sources, so it supports nothing.

locator.headings: under {places}
locator.cited: cited as {places}
exports.from: From the report {report}
exports.base: "Base URL:"
matrix.shown: "Footnoted sentences shown: {shown} of {total}"

# The words that a format fixes in English.
project.untitled: Audit report
declared.grounded: grounded
declared.validated: validated
declared.verified: verified
declared.contested: contested
declared.superseded: superseded
ksor.declared.stable: stable
ksor.fact.lifecycle.stable: stable
ksor.declared.deprecated: deprecated
ksor.fact.lifecycle.deprecated: deprecated
ksor.declared.draft: draft
ksor.fact.lifecycle.draft: draft
ksor.fact.trust-tier.unverified: unverified
ksor.fact.trust-tier.machine-confirmed: machine-confirmed
ksor.fact.trust-tier.human-reviewed: human-reviewed
fact.channel.handover: handover
fact.channel.collection: collection
fact.channel.import: import
fact.channel.deep-research: deep-research
ard.fact.substrate-confidence.source-direct: source-direct
ard.fact.substrate-confidence.search-summary: search-summary
ard.fact.substrate-confidence.snippet: snippet
ard.fact.substrate-confidence.snippet-thin: snippet-thin
ard.fact.substrate-confidence.unspecified: unspecified
ard.fact.acquisition-status.candidate: candidate
ard.locator.headings: ""
dossier.fact.genre.survey: survey
dossier.fact.genre.report-chapter: report-chapter
callout.note: note
callout.abstract: abstract
callout.summary: summary
callout.tldr: tldr
callout.info: info
callout.todo: todo
callout.tip: tip
callout.hint: hint
callout.important: important
callout.success: success
callout.check: check
callout.done: done
callout.question: question
callout.help: help
callout.faq: faq
callout.warning: warning
callout.caution: caution
callout.attention: attention
callout.failure: failure
callout.fail: fail
callout.missing: missing
callout.danger: danger
callout.error: error
callout.bug: bug
callout.example: example
callout.quote: quote
callout.cite: cite

rule.E-SCOPE: "`--chapter` names no chapter."
rule.E-AUDIENCE: It is not clear who may see a note.
rule.W-UNTRUSTED: The vault's scripts were not run, since you have not allowed it.
rule.W-YAML: A value in the frontmatter, the settings or the ledger is not read as it was typed.
rule.W-LAYOUT: Folders of the format's older layout stand beside the present ones.
rule.N-RECORD: A record, or a line of one, cannot be used, and is left out.
rule.N-PAGE: A quotation names another page than the one that it was found on.
rule.N-LICENCE: The site shows most of a source that has no open licence.
rule.N-FACSIMILE: The site lacks a snip or an original that `facsimiles` asks for.
rule.N-WITHHELD: Something is left out of the site, since it may be private.
rule.non-canonical-handle: A citation's handle has characters other than a-z, 0-9 and hyphens.
rule.unresolved-handle: A citation names no attestation and no analysis.
rule.duplicate-frontmatter-key: A cited attestation states its handle, locator or provenance twice.
rule.mismatched-source-handle: A cited attestation does not declare the handle that it is cited by.
rule.colliding-handle: Several attestations declare a cited handle.
rule.unresolved-detail: A citation's number does not match exactly one detail of its attestation.
rule.acquisition-candidate: A cited source is still to be fetched.
rule.unreachable-source: A cited attestation does not say where its source can be found.
rule.missing-provenance: An attestation, or the document that cites it, does not say how it was produced.
rule.reduced-substrate-attestation: A cited source was read only in part, or to a depth that is not known.
rule.thin-attestation: A cited attestation has neither a section nor a quotation.
rule.substrate-confidence-omitted: A cited attestation does not say how deeply its source was read.
rule.campaign-unbound: A citation gives a campaign's number, which is not linked to a particular campaign.
rule.unreadable-document: A file or its frontmatter cannot be read.
rule.filename-mismatch: An attestation's name differs from its `source_handle`.
rule.incomplete-attestation: An attestation lacks a required field, or its fetch date is not valid.
rule.incomplete-brief: A brief lacks a required part, or lists other sources than it cites.
rule.unresolved-relation: A relation names no document, or several.
rule.decimal-with-attribution: An exact figure is attributed to a paper or its authors.
rule.version-number: A version number is not backed by an attestation.
rule.count-without-unit-citation: A line has a count but no citation.
rule.comparative-superlative: A superlative or an exact tally claims knowledge of the whole field.
rule.named-feature-claim: A named product or tool is said to have a feature.
rule.composed-effort-estimate: A span of time is given that may be the writer's own estimate.
rule.dossier-unknown-citekey: A draft cites a key that is not in the bibliography.
rule.dossier-unreadable-draft: A draft cannot be read.
rule.dossier-bibliography-entry: An entry in the bibliography is malformed or repeated.
rule.dossier-missing: A draft has no dossier.
rule.dossier-unreadable-file: A file of a dossier cannot be read.
rule.dossier-draft-drift: A draft has changed since its dossier recorded it.
rule.dossier-corpus-drift: The bibliography's keys have changed since the dossier recorded them.
rule.dossier-sections-disagree: A draft's headings or citations are not as sections.md lists them.
rule.dossier-cited-without-evidence: A draft cites a work for which its dossier keeps no evidence.
rule.dossier-evidence-uncited: A dossier keeps evidence that its draft does not cite.
rule.dossier-never-considered: The bibliography has works that a draft and its dossier never mention.
rule.dossier-duplicate-block: A dossier has two blocks of evidence for one key.
rule.dossier-unread-claim: A dossier has a claim that is not read.
rule.dossier-claim-repeats-quote: A claim mostly repeats its quote.
rule.ksor-frontmatter-invalid: A concept's frontmatter cannot be read.
rule.ksor-missing-key: A concept lacks a key that every concept needs.
rule.ksor-ksor-key-unknown: The `ksor` block has an unknown key.
rule.ksor-key-near-miss: A key is one edit away from a known one.
rule.ksor-derived-key: A concept states something that only a build may derive.
rule.ksor-legacy-key: A concept has a key from an older version of the format.
rule.ksor-status-unknown: A concept's status is not draft, stable or deprecated.
rule.ksor-instant-form: A time is not written in full, with its offset.
rule.ksor-actor-form: An actor is not written in one of the three forms.
rule.ksor-reserved-type-unsourced: A concept of a reserved type has no source.
rule.ksor-reserved-type-unowned: A concept of a reserved type has no owner.
rule.ksor-source-unresourced: A source does not say where it is to be found.
rule.ksor-footnote-unkeyed: A footnote names none of the concept's sources.
rule.ksor-audience-missing: A concept does not say who may see it.
rule.ksor-audience-unregistered: A concept names an audience that is not in the policy.
rule.ksor-link-dead: A link is broken.
rule.ksor-link-escapes: A link leads out of the record.
rule.ksor-link-widens: A link leads to something that not all of its readers may see.
rule.ksor-stable-ungenerated: A stable concept does not say who wrote it, and when.
rule.ksor-stable-unapproved: A stable concept has no approval.
rule.ksor-approver-unauthorised: A concept was approved by someone without the authority.
rule.ksor-generated-after-approval: A concept was written after it was approved.
rule.ksor-deprecated-unattributed: A deprecated concept does not say who deprecated it, and when.
rule.ksor-deprecator-unauthorised: A concept was deprecated by someone without the authority.
rule.ksor-supersession-strands: A concept names a successor that is invalid, or hidden from its readers.
rule.ksor-record-empty: The record has no concept.
rule.ksor-reserved-name: A file has a name that the format reserves.
rule.ksor-symlink: The record contains a symbolic link.
rule.ksor-name-collides: Two files have names that look the same.
rule.ksor-attachment-frontmatter: "A summary's frontmatter is not just `type: Summary`."
rule.ksor-attachment-orphan: A companion has no concept.
rule.ksor-instance-format: instance.md is absent or malformed.
rule.ksor-policy-missing: The record has no governance policy.
rule.ksor-policy-invalid: The governance policy is malformed.
rule.ksor-people-invalid: The list of display names is malformed.
rule.ksor-ledger-invalid: The takedown ledger is malformed.
rule.ksor-lock-invalid: The lock cannot be read.
rule.ksor-takedown-unauthorised: An entry in the ledger is by someone without the authority.
rule.ksor-takedown-dangling: A denial names something that does not exist.
rule.ksor-takedown-readded: Something that the ledger records as removed exists again.
rule.ksor-ledger-shrank: An entry has been deleted from the ledger.
rule.ksor-ledger-amended: An entry in the ledger has been rewritten.
rule.ksor-ledger-unverifiable: The ledger could not be compared with all of its history.
rule.ksor-lock-stale: A file no longer matches the record's lock.
