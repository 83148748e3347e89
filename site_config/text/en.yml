# Interface text. For another language, translate this one file and name it by the language's tag.
# A key is looked up as `<format>.<key>` and then as `<key>`; what is missing falls back to English.
# Everything is plain text. Words in braces are filled in.

date.format: "{day} {month} {year}"
date.months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec

nav.home: Overview
nav.evidence: The evidence
nav.all-chapters: All chapters
nav.outline: On this page
palette.light: Switch to light colours
palette.dark: Switch to dark colours
palette.auto: Use the device’s colour scheme
footer.made: Published with Anchorpress
search.label: Search
search.none: Nothing found.
search.count: "Results: {count}"
search.more: Show more
search.failed: The search index could not be loaded.
search.in: "In:"
search.what.sentence: Sentence of the report
search.what.heading: Heading in the report
search.what.row: Table row in the report
search.what.caption: Caption in the report
search.what.picture: Picture in the report
search.what.code: Code in the report
search.what.report: About this report
search.what.imprint: Authors and publisher
search.what.rationale: The authors’ reason for a conclusion of their own
search.what.question: Open question
search.what.section: "The authors’ notes · {name}"
search.what.copy: A source’s text · a copy, never compared with the original
search.what.data: Rows of a dataset
search.what.dataset: Description of a dataset
search.what.comment: A reviewer’s comment
search.what.reply: The authors’ reply to a query

banner.draft: Draft.
banner.draft.explained: This edition was built whether or not it passed its checks, and may have broken links.
banner.audience: "For this audience only: {audience}."
banner.audience.explained: The site controls no access. Anyone who has its address or its files can read it.

kind.chapter: Chapter
kind.citation: Citation
kind.posit: Posit
kind.assertion: Assertion
kind.distillate: Distillate
kind.statement: Statement
kind.source: Source
kind.passage: Passage
kind.quotation: Quotation
kind.computation: Computation
kind.paraphrase: Detail
kind.topic: Topic
kind.term: Term
kind.missing: Broken link

role.assertion: the authors’ claim
role.posit: the authors’ own conclusion
role.distillate: the authors’ notes on one source
role.statement: the authors’ paraphrase
role.paraphrase: as the authors recorded it from the source
role.computation: result from the data

# What is said of a passage or a quotation. Commas join an outcome, a page and a record's date.
original.found: found in the original
original.differs: differs from the original
original.not-found: not found in the original
original.unreadable: the vault’s copy, as the original could not be read
original.not-compared: the vault’s copy, never compared with the original
original.page: p. {value}
original.pages: pp. {value}
original.cited-page: on the page cited
original.recorded: as recorded on {date}
original.differs-at: The copy differs at “{value}”.
original.omission: The authors shortened this quotation where it shows […].
original.insertion: The authors inserted words in square brackets.
original.count.found: Found in the original
original.count.differs: Different from the original
original.count.not-found: Not found in the original
original.count.unreadable: Original not readable
original.count.not-compared: Never compared
marked.difference: Differs from the original
marked.omission: Left out by the authors
marked.insertion: Inserted by the authors
marked.missing: Not in the evidence
marked.end: end of mark
facsimile.alt: The same words as printed on p. {page} of the original
facsimile.alt.continued: The same words as they go on, on a further page of the original
facsimile.caption: As printed, with the rest of the page left blank.
facsimile.enlarge: Select the picture to enlarge it.
facsimile.open: Open the original
originals.title: Comparison with the originals
originals.intro: "The cited passages and quotations are copies. This is how they compare with the original files:"
originals.none: No cited passage or quotation has been compared with its original. Each is the vault’s copy.
originals.by.build.one: One result comes from this build.
originals.by.build.other: "{count} results come from this build."
originals.by.record.one: One result comes from the authors’ record of {date}, which this build could not check against the original.
originals.by.record.other: "{count} results come from the authors’ records of {date} or later, which this build could not check against the originals."
originals.by.withheld.one: Of one text that is not shown, this edition gives only the outcome.
originals.by.withheld.other: Of {count} texts that are not shown, this edition gives only the outcome.
originals.meaning: “Found” means that the text stored in the authors’ file of the source has the same words, figures and signs in the same order. It does not show that the file is genuine, or that its stored text is what its pages display.

status.grounded.label: Grounded
status.grounded.meaning: It is linked to its evidence, and has not reached a higher status.
status.validated.label: Validated
status.validated.meaning: A language model judged that each piece of its evidence supports it.
status.validated.meaning.chapter: The chapter passed the format checks, and a language model judged that its assertions are supported by their evidence.
status.verified.label: Verified
status.verified.meaning: A person signed it off, possibly after checking only a sample.
status.validated.declared.label: Validated (declared)
status.validated.declared.meaning: The authors declare that a language model found it supported by its evidence. Stored verdicts do not bear this out in full.
status.validated.declared.meaning.chapter: The authors declare that the chapter passed the format checks, and that a language model found its assertions supported. Stored verdicts do not bear this out in full.
status.verified.declared.label: Verified (declared)
status.verified.declared.meaning: The authors declare that it was reviewed and signed off. Stored verdicts do not bear this out in full.
status.contested.label: Contested
status.contested.meaning: Another assertion disagrees with it, and the two are shown together.
status.superseded.label: Superseded
status.superseded.meaning: Its source has been replaced by a newer version.
mark.posit: Posit
mark.broken: Broken link
mark.withheld: Withheld
mark.queried: Queried
mark.waived: Query waived
mark.none: No status
mark.bare: No footnote
mark.partial: partly without a footnote
legend.no-truth: A status says how far something has been checked, not that it is true.
legend.dates: The dates of the checks are the authors’ own entries.

standing.checks: "Check dates: {checks}."
standing.declared: The authors marked it “{status}”, but it does not meet the conditions for that status.
standing.passed: "Checked against its evidence, it passed a review {who}."
standing.and: ", and "
standing.passed.part: "{passed} of its {count} links to evidence passed a review {who}."
standing.signed-off: "The whole chapter, as it now stands, was signed off {who}."
check.validation: form
check.machine-review: model review
check.verification: sign-off
check.quote: quotations
reason.unknown-status: Its declared status is not valid.
reason.missing-check: "A check is not recorded: {detail}."
reason.stale-check: "It was edited after a check: {detail}."
reason.edited-source: "Its source was edited after a check ({detail}):"
reason.edited-evidence: "Something that it depends on was edited after a check ({detail}):"
reason.future-check: "A check is dated in the future, and does not count: {detail}."
reason.changed: A text has changed since it was reviewed.
reason.unplaced-verdict: "A text has changed since it was reviewed, and the verdict may have been about this one:"
reason.failed-sample: It was accepted on a sample, and a reviewer has since objected to a link in that sample.
reason.changed-chapter: The chapter has changed since it was signed off.
reason.dead-anchor: A link to its evidence is broken.
reason.failed-computation: A computation that it depends on failed in this build.
reason.withdrawn: Something that it depends on has been withdrawn.
reason.lower-anchor: "It depends on something that has the status “{detail}”:"
reason.lower-anchor.superseded: "One of its sources has been replaced by a newer version:"
reason.lower-anchor.queried: "It depends on a note of which a part is queried:"
reason.adverse-verdict: Another tool’s record holds an objection. It does not say which wording was judged, and so lowers no status.

# A query is worded by its reason: as `query.<reason>.<detail>`, or as `query.<reason>.detail` with
# {detail} filled in, or else as `query.<reason>`, which every reason needs.
query.adverse-verdict: A reviewer judged that the evidence does not fully support the claim.
query.adverse-verdict.partially supports: A reviewer judged that the evidence supports only part of the claim.
query.adverse-verdict.overreaches: A reviewer judged that the claim goes further than the evidence.
query.adverse-verdict.contradicts: A reviewer judged that the evidence contradicts the claim.
query.adverse-verdict.not in the text: A reviewer judged that the evidence does not address the claim.
query.unplaced-objection: A reviewer objected to these very words. They occur more than once, and it is unclear which sentence was meant.
query.differs: The vault’s copy of the evidence differs from the original.
query.not-found: The vault’s copy of the evidence was not found in the original.
query.figure: A figure is not in the evidence.
query.figure.detail: The figure {detail} is not in the evidence.
query.figure.details: The figures {detail} are not in the evidence.
query.quote: Words in quotation marks are not in the evidence.
query.quote.detail: The quoted words “{detail}” are not in the evidence.
query.quote.details: The quoted phrases {detail} are not in the evidence.
queried.list: "{others} and {last}"
query.undisclosed: A doubt about its evidence has not been settled.
query.waived: A query was raised here, and the authors have waived it.
queried.meaning: A doubt about it, or about something that it rests on, has not been settled.
queried.by: Judged {who}.
queried.unpublished: It concerns something that is not shown here.
queried.reply: "The authors reply: {reply}"
queried.sentences.one: One footnoted sentence is queried.
queried.sentences.other: "{count} footnoted sentences are queried."
waived.reason: "The authors’ reason: {reply}"

verdict.label: "Review of this link:"
verdict.earlier: Earlier verdicts
verdict.fully supports: fully supports
verdict.partially supports: partially supports
verdict.overreaches: overreaches
verdict.contradicts: contradicts
verdict.not in the text: not in the text
reviewer.machine: by a model
reviewer.person: by a person
reviewer.unknown: by a reviewer of unknown kind
reviewer.named: self-declared as “{name}”
reviewer.comment: "Comment: {comment}"
binding.bound: for the current wording
binding.changed: for a text that has changed since
binding.partial: without seeing all of its context
binding.unbound: with no record of which wording was judged

withheld.confidential: "Withheld: the source is confidential."
withheld.restricted: "Withheld: this is not published to readers of this edition."
withheld.undisclosed: The text is not published in this edition.
withheld.withdrawn: This text has been withdrawn.
withheld.takedown: "Withdrawn on {date} by {by}: {reason}"
missing.explained: This link is broken, so it supports nothing.
diagram.name: Diagram
diagram.text: Diagram as text (Mermaid)
diagram.failed: This diagram could not be drawn. Here it is as text (Mermaid).
table.header: "The table’s header:"
table.header-withheld: The header of this table is withheld.
flag.withheld: withheld
flag.broken: broken link
aside.cited: "Aside {letter}:"
aside.label: "Aside {letter} (claims no support):"

outcome.matched: This build ran the script again and got the same result.
outcome.failed: This build ran the script again and did not get this result.
outcome.skipped: This build did not run the script again.

card.note: Note {number}
card.close: Close
card.more: Show more
card.sidecar: All the evidence
card.other-side: The other side
card.nothing: This note names no evidence.
card.whole-source: This cites a whole source, not a particular passage.
card.uncompared: The sentence’s meaning has not been compared with what it cites.
card.previous: Previous note
card.next: Next note
card.keys: "Keys: ← → step from note to note, Esc closes."
card.position: "{note}. {number} of {count}. {sentence}"
card.sentence: "The report says:"
card.steps: The authors’ steps and their reviews
card.others: "More evidence ({count})"
card.et-al: "{name} and others"
card.edited: "{names} (ed.)"
card.computed: Calculated from data, not a quotation
trace.list: Figures and quoted words
trace.quoted: “{words}”
trace.found: found
trace.rounded: rounded from {from}
trace.missing: not in the evidence
trace.waiver: not in the evidence; explained by the authors
trace.review: not in the evidence; passed by a person
trace.withheld: not in the evidence shown, some of which is withheld
trace.not-compared: not compared, since the source’s text is not in the vault
trace.meaning: "“Found”: it occurs there, but may not mean the same."
trace.whole: Show all of it
trace.more: Show more
trace.also: "Also in:"
trace.all: "All {count}"
held.title: Title
held.heading: Heading
held.date: Date
held.summary: Summary
held.row: Row of the dataset
held.header: Dataset, header of column {column}
held.cell: Dataset, row {row}, column {column}
held.cell.named: Dataset, row {row}, column “{column}”
figures.title: Figures and quoted words
figures.intro: "This build looked for the chapters’ figures and quoted phrases in the evidence that their footnotes cite:"
figures.outcome: Outcome
figures.figures: Figures
figures.quotes: Quoted phrases
figures.count.found: Found
figures.count.rounded: Rounded from a value there
figures.count.explained: Not there, but explained or passed
figures.count.missing: Missing
figures.count.uncited: Uncited
figures.count.withheld: Not in the evidence shown; some is withheld
figures.count.not-compared: Not compared, for lack of the source’s text
figures.repeated.one: One more figure has no footnote, but repeats its chapter’s evidence.
figures.repeated.other: "{count} more figures have no footnote, but repeat their chapters’ evidence."
figures.posit.one: One more figure stands in a posit, the authors’ own conclusion, and was not compared.
figures.posit.other: "{count} more figures stand in posits, the authors’ own conclusions, and were not compared."
figures.posit-quotes.one: One more quoted phrase stands in a posit, and was not compared.
figures.posit-quotes.other: "{count} more quoted phrases stand in posits, and were not compared."
figures.meaning: “Found” shows that the number or the words occur in the evidence. It does not show that they mean the same there, or that the evidence is right. An uncited figure has no footnote, and was not found in the evidence shown for its chapter either.
figures.lacking: "Not in the evidence: {list}"
figures.listed.found: "Found: {list}"
figures.listed.rounded: "Rounded: {list}"
figures.listed.explained: "Not in the evidence, but explained or passed: {list}"
figures.listed.missing: "Not in the evidence: {list}"
figures.listed.withheld: "Not in the evidence shown: {list}"
figures.listed.not-compared: "Not compared: {list}"
figures.listed.posit: "Not compared: {list}"
chain.more.one: One more
chain.more.other: "{count} more"
chain.continued: See what this rests on
chain.in-text: "In the text above:"
chain.excerpt: Only a part of it is shown.
chain.rest: Read all of it
posit.meaning: This is the authors’ own conclusion. They cite no source for it.
posit.rationale: Rationale
posit.question: Open question

view.label: Views of this chapter
view.text: Text
view.evidence: Evidence
view.quotations: Quotations
chapter.shade: Shade by status
chapter.bare: Text underlined like this has no footnote.
chapter.notes: Notes
chapter.sources.one: Source
chapter.sources.other: Sources
chapter.back: Back to the sentence
chapter.uncompared: A note’s status describes the evidence. The sentence’s figures and quoted words were looked for there, but its meaning has not been compared, unless a review of that sentence is shown.
chapter.declared: The authors declare that the checks behind a status marked “declared” were made. Stored verdicts do not bear them out in full.
chapter.previous: Previous
chapter.next: Next
chapter.checked: How far this was checked
chapter.help: Select a footnote’s number to see its evidence.
chapter.sentences.one: "{count} sentence"
chapter.sentences.other: "{count} sentences"

sidecar.kind: Evidence for the chapter
sidecar.title: "Evidence: {chapter}"
sidecar.intro: Each footnoted sentence, with all its evidence.
sidecar.also: "Also as a file:"
sidecar.opening: Opening
sidecar.empty: No sentence in this chapter cites evidence.
card.words-at: Its words are given above, at note {number}.
card.words-above: Its words are given above.
sidecar.given-at: Its evidence is shown in full above, at note {number}.
sidecar.posits: The authors’ own conclusions
sidecar.references: References
sidecar.source-page: Details
quotations.kind: Quotations for the chapter
quotations.title: "Quotations: {chapter}"
quotations.intro: Only what was copied from the sources, each piece where the chapter first relies on it. Paraphrases and computed results are left out.
quotations.empty: This chapter rests on no passage or quotation.

note.beneath: What this rests on
note.above: What rests on this
note.supports: Cited by
note.more-sentences.one: One more sentence
note.more-sentences.other: "{count} more sentences"
note.rest: Also referred to here
section.statements: Statements
section.support: Support
section.support.hint: The authors’ account of what each statement contributes.
section.terms: Terms
section.open-questions: Open questions
section.appraisal: Appraisal
section.appraisal.hint: The authors’ opinion of the source, not the source’s own words.
section.related: Related
section.other: Further notes

relation.inverse: "Links here: {relation}"
relation.in-topic: Topics
relation.in-topic.inverse: In this topic
relation.contests: Contested by
relation.contests.inverse: Contested by
relation.superseded-by: Superseded by
relation.superseded-by.inverse: Supersedes
relation.distils: Source
relation.distils.inverse: The authors’ notes on this source
relation.links-to: Mentions
relation.links-to.inverse: Mentioned in

fact.creator: Creator
fact.date: Date
fact.format: Format
fact.identifier: Identifier
fact.scope: Scope
fact.channel: Obtained by
fact.channel.handover: handover
fact.channel.collection: collection
fact.channel.import: import
fact.channel.deep-research: deep-research
fact.converter: Converted with
fact.citation: Cited as
fact.checked-against: Checked against
fact.quote-checked: Wording checked
fact.created: Created
fact.updated: Updated
fact.part: Part

reference.author: Author
reference.editor: Editor
reference.translator: Translator
reference.director: Director
reference.container-title: Published in
reference.event-title: Event
reference.authority: Court or authority
reference.number: Number
reference.section: Section
reference.edition: Edition
reference.version: Version
reference.publisher: Publisher
reference.archive: Archive
reference.archive_location: Place in the archive
reference.DOI: DOI
reference.URL: Address

source.document: document
source.publication: publication
source.data: dataset
source.licence: Licence
source.no-licence: None recorded
source.coverage: Coverage
source.covered: Statements cite {anchored} of its {blocks} passages
source.shown: Published here
level.none: Its description only
level.cited: What the report cites from it
level.full: All of it
source.text: Whole text
source.copy: This is the vault’s copy of the text. Only cited passages are compared with the original, and each says below whether it was.
source.original: Comparison with the original
source.description: Description
source.outline: Outline
source.marked: A bar in the margin marks each passage that a statement rests on.
source.dataset: Data
source.rows: "Rows shown: {shown} of {total}."
source.download: Download the dataset
source.passages: Cited passages
source.computations: Computations
source.scripts: Scripts

index.pages: Pages
index.chapter: Chapters
index.assertion: Assertions
index.assertion.hint: The claims that the report makes, each tied to its evidence.
index.distillate: Notes on sources
index.distillate.hint: The authors’ notes on each source, as short statements in their own words.
index.source: Sources
index.source.hint: The documents, publications and datasets that everything rests on.
index.topic: Topics
index.term: Glossary
index.query: Open queries
index.query.hint: Doubts that have not been settled. Whatever rests on the place in doubt is marked as queried.
index.missing-figure: Missing figures and quoted words
index.missing-figure.hint: Sentences and tables with a figure or a quoted phrase that their evidence does not hold.
index.uncited-figure: Uncited figures
index.uncited-figure.hint: Places with a figure that has no footnote, and that was not found in the evidence shown for its chapter either.
index.question: Open questions
index.question.hint: Questions that the evidence does not yet answer, according to the authors.
index.dispute: Disputes
index.dispute.hint: Assertions that disagree. Both sides are kept.
index.finding: Findings
index.finding.hint: What the automatic checks reported in this build.
index.waiver: Waivers
index.waiver.hint: Findings that the authors have accepted, with their reasons.
index.sentences: "Sentences: {label}"
index.found-figure: Figures and quoted words that were found
index.found-figure.hint: Each occurs in the evidence that its footnote cites. That does not show that it means the same there.
index.rounded-figure: Rounded figures
index.rounded-figure.hint: A value in the evidence rounds to each.
index.explained-figure: Explained figures and quoted words
index.explained-figure.hint: They are not in the evidence. The authors have explained each, or a person has passed it.
index.withheld-figure: Figures and quoted words with withheld evidence
index.withheld-figure.hint: They are not in the evidence that is shown, and some of their evidence is withheld.
index.not-compared-figure: Figures and quoted words that were not compared
index.not-compared-figure.hint: The text of their source was not at hand.
index.posit-figure: Figures and quoted words in the authors’ own conclusions
index.posit-figure.hint: These sentences cite no source, so nothing was compared.
index.repeated-figure: Figures that are repeated without a footnote
index.repeated-figure.hint: Each occurs somewhere in its chapter’s evidence, but no footnote says where.
index.found-passage: Passages found in the original
index.found-passage.hint: The original file has these words. That does not show that the file is genuine.
index.differs-passage: Passages that differ from the original
index.differs-passage.hint: The authors’ copy does not have the same words as the original file.
index.not-found-passage: Passages not found in the original
index.not-found-passage.hint: No place in the original file is close to the authors’ copy.
index.unreadable-passage: Passages whose original could not be read
index.unreadable-passage.hint: The file is a scan, or is locked or broken. Each is the authors’ copy.
index.not-compared-passage: Passages never compared with the original
index.not-compared-passage.hint: Each is the authors’ copy. The original file was not at hand.
index.matched-computation: Computations that gave their stated result
index.matched-computation.hint: Their scripts were run again when this edition was made.
index.failed-computation: Computations that did not give their stated result
index.failed-computation.hint: Their scripts were run again when this edition was made.
index.skipped-computation: Computations that were not run again
index.skipped-computation.hint: Their results are as the authors state them.
index.withheld-part: Evidence that is not shown
index.withheld-part.hint: The report rests on these, but this edition withholds or has withdrawn their text.
index.broken-link: Broken links
index.broken-link.hint: The report cites these, and they lead nowhere.
index.cited-assertion: Assertions that the report rests on
index.cited-assertion.hint: The authors’ claims, each tied to its evidence.
index.cited-statement: Statements that the report rests on
index.cited-statement.hint: What a single source says, in the authors’ words.
index.cited-source: Sources that the report rests on
index.cited-source.hint: The documents, publications and datasets under its footnotes.
index.other-query: Open queries on other evidence
index.other-query.hint: Doubts about published notes on which the report does not rest.
index.other-dispute: Disputes in other evidence
index.other-dispute.hint: Assertions that disagree, and on neither of which the report rests.
rule.E-FRONTMATTER: A note's frontmatter, or a bibliographic record, does not have the required form.
rule.E-ANCHOR: A link or reference is broken.
rule.E-LAYER: An anchor points to the wrong layer.
rule.E-DUPLICATE: Something that must be unique appears twice.
rule.E-STATEMENT: A core statement lacks its ID or the anchor that its source type needs.
rule.E-QUOTE: A publication's quotations have no recorded check.
rule.E-COMPUTATION: A computation cannot run, or does not give its stated result.
rule.E-TOPIC: A note names a topic that has no topic map.
rule.E-GROUNDING: An assertion cites no statement.
rule.E-CONTESTED: A dispute is recorded on one side only.
rule.E-FOOTNOTE: A footnote is undefined, unused, defined twice, or neither a citation nor a posit.
rule.E-MIRROR: A chapter's `assertions` or `posits` disagrees with its footnotes.
rule.E-ORPHAN: An assertion is not listed in any topic map.
rule.E-STATUS: A status lacks the recorded checks that it needs.
rule.E-LADDER: An assertion or a chapter has a higher status than something that it cites.
rule.E-MANIFEST: The manifest is malformed, or a file does not match it.
rule.E-DISCLOSURE: A published note repeats words that may not be shown.
rule.E-COPY: A file is named like a copy of a withheld note, but is not withheld itself.
rule.E-COMMENT: A published passage of a source contains what looks like a comment.
rule.W-PLACEHOLDER: A template's placeholder was never filled in.
rule.W-VERSION: The version of the text that the quotations were checked against is not named.
rule.W-STALE: A note, or its evidence, was edited after one of its checks.
rule.W-FUTURE: A check is dated in the future.
rule.W-STATUS: A note names a successor or a counterpart, but its status does not say so.
rule.W-DUPLICATE-GROUNDING: Another assertion cites all the statements that this one cites.
rule.W-CONTESTED: A chapter cites only one side of a dispute.
rule.W-ALIAS: A footnote's link text differs from the assertion's title.
rule.W-UNANCHORED: A paragraph of a chapter has no footnote.
rule.W-COVERAGE: Core statements cite only a small share of a document's passages.
rule.W-EMPTY: The vault contains nothing to check.
rule.W-NO-OUTPUT: The vault has no chapter.
rule.W-MANIFEST: The manifest leaves out a representation.
rule.W-RECORD: A record cannot be read, and may hold an objection or a difference.
rule.W-OBJECTION: A reviewer's latest verdict on the present texts is adverse.
rule.W-DIFFERS: A passage or a quotation differs from its original, or is not in it.
rule.W-FIGURE: A figure is not in the evidence beneath it.
rule.W-QUOTE: Words in quotation marks are not in the evidence beneath them.
rule.N-NEGATION: Two linked texts say nearly the same, but for a negation.
rule.N-UNCITED: A figure has no footnote, and none of its chapter's evidence holds it.
rule.N-UNREADABLE: An original, or a part of it, cannot be read, so its copy was not compared.
rule.N-CHANGED: A reviewed text has changed since its verdict.
rule.N-ORIGINAL-ABSENT: An original that the manifest lists is missing, and was not checked.
rule.N-AMBIGUOUS: A short link matches more than one note, so it is not resolved.
rule.N-CASE: A link or a topic has other capitals than the name of its target.
rule.N-LINK: A link leads to nothing that the site has, so it is shown as plain text.
rule.N-HEADING: A link names a heading that its note does not have.
rule.N-EMBED: An embed cannot be shown, so its name or a link is shown instead.
rule.N-IMAGE: An image cannot be shown, so its description is shown instead.
rule.N-EMBED-CYCLE: Notes or blocks embed one another in a cycle.
rule.N-COMMENT: A comment is opened and never closed.
rule.N-SYNTAX: A note uses syntax that the site does not show as Obsidian does.
rule.N-SOURCE-COMMENT: A document contains what looks like a comment, which is treated as part of its text.
rule.N-CONFLICT: A sync tool or a merge has left two versions of a file.
rule.N-DATASET: A dataset is offered as a file, but cannot be previewed.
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
severity.error: Error
severity.warning: Warning
severity.note: Note
finding.line: line {line}
waiver.reason: Reason for the waiver

project.kind: A report with its evidence
project.date: as of {date}
project.all: See all {count}
project.no-chapters: This edition has no chapters. Its evidence can be read on its own.
project.floor: This edition includes only chapters with the status “{status}” or higher.
project.left-out.one: One chapter is left out.
project.left-out.other: "{count} chapters are left out."
project.layers: What the report rests on
project.layers.hint: Each layer cites the one below it. Posits, the authors’ own conclusions, cite no source and are marked.
project.how: How to read this site
project.how.markers: A small number in a chapter opens the evidence for the words before it, down to the source. Sentences without a number cite no evidence.
project.how.notes: Each page shows what it rests on and what rests on it.
project.how.voices: Only words copied from a source are shown as a quotation, and each says whether it was found in the original. Everything else is the authors’ wording.
project.checked: What has been checked
project.downloads: Downloads
project.build: "Made by {generator}. This edition’s identifier:"
project.read-on: Read on
# The words that a format fixes in English.
project.untitled: Audit report
download.bundle: All evidence and its links, for programs
download.schema: The schema of that file
download.digests: Checksums of every file

layer.sentences: Sentences
layer.sentences.hint: The footnoted words of the chapters.
layer.assertions: Assertions
layer.assertions.hint: Claims that the authors draw from one or more sources.
layer.statements: Statements
layer.statements.hint: What a single source says, in the authors’ words.
layer.evidence: Evidence
layer.evidence.hint: Words copied from the sources, and results computed from their data.
layer.sources: Sources
layer.sources.hint: Documents, publications and datasets.
count.marker.one: "{count} footnote"
count.marker.other: "{count} footnotes"
count.citation.one: "{count} citation"
count.citation.other: "{count} citations"
count.posit.one: "{count} posit"
count.posit.other: "{count} posits"
count.assertion.one: "{count} assertion"
count.assertion.other: "{count} assertions"
count.statement.one: "{count} statement"
count.statement.other: "{count} statements"
count.passage.one: "{count} passage"
count.passage.other: "{count} passages"
count.quotation.one: "{count} quotation"
count.quotation.other: "{count} quotations"
count.computation.one: "{count} computation"
count.computation.other: "{count} computations"
count.source.one: "{count} source"
count.source.other: "{count} sources"

established.intro: "This build found the following, independently of what the authors recorded:"
established.anchors: Every link in the chains of evidence has a target.
established.dead.one: One link in the chains of evidence is broken.
established.dead.other: "{count} links in the chains of evidence are broken."
established.matched.one: One computation was run again and gave its stated result.
established.matched.other: "{count} computations were run again and gave their stated results."
established.failed.one: One computation was run again and did not give its stated result.
established.failed.other: "{count} computations were run again and did not give their stated results."
established.skipped.one: One computation was not run again.
established.skipped.other: "{count} computations were not run again."
established.clean: The automatic checks found no problems in what is published here.

review.none.one: No reviewer’s verdict is stored for the one link between these layers.
review.none.other: No reviewer’s verdict is stored for any of the {count} links between these layers.
review.intro: Reviewers judge one link at a time, and their identity is self-declared. A verdict is counted as a person’s or a model’s only if it is that reviewer’s latest, and is bound to the current texts by their checksums.
review.link: Link
review.pairs: Total
review.person: By a person
review.machine: By a model
review.unknown: By others
review.unbound: Not bound
review.changed: Changed since
review.adverse: Adverse
review.scope.chapter: From sentences
review.scope.assertion: From assertions
review.scope.source: From statements

# Indexes, maps, matrices and PDFs.

groups.topic: By topic
groups.topic.hint: The assertions and notes under each topic, and where the report uses them.
groups.topic.unused: Nothing in this edition is filed under this topic.
groups.no-topic: Under no topic
groups.source: By source
groups.source.hint: What rests on each source, and where the report uses it.
groups.source.unused: No assertion or sentence in this edition rests on this source.
groups.place: "{chapter}, note {number}"

explore.part: Part {number} of {total}
gap.withheld: Withheld
gap.withdrawn: Withdrawn
gap.failed: Failed computation
gap.broken: Broken link

view.matrix: Matrix
matrix.kind: Sentences by source
matrix.title: "Matrix: {chapter}"
matrix.intro: A number counts the pieces of evidence that a sentence draws from a source. A source that is cited as a whole counts as one.
matrix.sentence: Sentence
matrix.words: Words in the sentence
matrix.status: Status
matrix.any: Any
matrix.shown: "Footnoted sentences shown: {shown} of {total}"

view.map: Map
map.kind: Map of the evidence
map.title: "Map: {chapter}"
map.intro: Lines lead from each box to its evidence on the right.
map.continued: Its chain continues on its own page.
map.adverse: A reviewer judged that this evidence does not fully support the claim
map.withheld: Text not published
map.help: Select a box to keep its chain highlighted, and to get the link to its page. Select it again, or press Escape, to release it.
map.pinned: Highlighted chain
map.sentences: "Sentences highlighted: {count}"
map.open: Go to its page
map.release: Release
map.notes: Notes {numbers}

outline.whole: Each number leads to a passage that is cited.
outline.cited: Only the headings above published passages are listed. Each number leads to one of those passages.

related.title: Related assertions
related.statement: "Rests on the same statement:"
related.source: "Draws on the same source:"
related.topic: "In the same topic:"
related.term: "Uses the same term:"
related.other: "Also rests on:"
related.words: "Shares the terms: {words}"
# Words of four letters or more that are no reason to call two assertions related.
related.common-words: >-
  about above after again against also among another because been before being below between both
  cannot could does down during each either even every first from further have having here into
  itself just less made make makes many more most much must neither only other over rather same
  should since some still such than that their them then there these they this those through under
  until upon very well went were what when where whether which while whose will with within without
  would

pdf.report: The report, as PDF
pdf.sidecar: "The evidence for “{chapter}”, as PDF"
view.pdf: Evidence as PDF
pdf.contents: Contents
pdf.how: How to read this document
pdf.how.report: A small number refers to a note at the foot of its page. The note says how far the words before the number have been checked, and names their source. Sentences without a number cite no evidence.
pdf.how.signs: A number with “?” has an open query, and one with “!” has another warning. Its note says which.
pdf.how.marked: Words with a dotted underline are not in the evidence, or differ from the original.
pdf.how.meaning: It describes the evidence. Where that is shown, a sentence’s figures and quoted words were looked for in it. The sentence’s meaning has not been compared, unless the chapter’s evidence shows a review of it.
pdf.how.more: The sources’ own words are in a separate document for each chapter, and on the report’s website.
pdf.audience.explained: This file has no access control. Anyone who has it can read it.
pdf.contact: "Queries and objections:"
pdf.site: "With all its evidence:"
pdf.logo: Logo
pdf.picture: Picture without a description
pdf.picture.absent: "[A picture that could not be drawn: {description}]"
pdf.table.part: Part {number} of {total} of a wide table
pdf.at: "The sentence: “{words}”"
pdf.note.given: This note is given in full on p. {page}.
pdf.computed.matched: computed again, with the same result
pdf.computed.failed: computed again, without this result
pdf.computed.skipped: not computed again
pdf.chapter.status: "The chapter as a whole:"
pdf.chain.above: What this rests on is given above.
pdf.chain.continued: What this rests on is given on the report’s website.
pdf.checked: How far this report has been checked
pdf.checked.sentences: Sentences by status
pdf.checked.no-query: No query is open.
pdf.checked.queries.one: One query is open.
pdf.checked.queries.other: "{count} queries are open."
pdf.checked.build: Other checks
pdf.checked.withheld.one: One piece of the evidence is not shown in this edition.
pdf.checked.withheld.other: "{count} pieces of the evidence are not shown in this edition."
pdf.checked.findings.one: The automatic checks reported one problem, which the website gives.
pdf.checked.findings.other: The automatic checks reported {count} problems, which the website lists.
pdf.checked.waivers.one: The authors have waived one kind of finding, and the website gives their reason.
pdf.checked.waivers.other: The authors have made {count} waivers of findings, and the website gives their reasons.
pdf.see.page: See p.
pdf.see.pages: See pp.
pdf.legend: Other labels
pdf.status: Status
pdf.meaning: Meaning
pdf.sentences: Sentences
pdf.total: In all
pdf.passages: Passages and quotations
pdf.dispute.one: One side

# Changes and impact.

changes.title: What has changed
changes.other-readers: This edition is compared with one that was made for other readers. The list is therefore incomplete. It repeats no earlier wording, and leaves out removals and most changes to sources.
changes.none: No change of wording, evidence or status was found.
changes.omission: "{sign} stands for an earlier sentence that is not repeated here."
changes.unnamed: something that this edition does not show
changes.state.shown: shown
changes.state.full: shown in full
changes.state.confidential: confidential
changes.state.restricted: withheld
changes.state.undisclosed: not published
changes.state.withdrawn: withdrawn
changes.state.matched: gave its stated result
changes.state.failed: did not give its stated result
changes.state.skipped: not run
changes.state.declared: declared by the authors
changes.state.recorded: borne out by stored verdicts
# What has changed since an earlier edition.
changes.compared: "{present} is compared here with {earlier}."
changes.edition.this: This edition
changes.edition.last: the earlier edition
changes.edition.former: an earlier edition
changes.edition.dated: "{name} ({date})"
changes.identifier: "Identifier, {edition}:"
changes.summary: "In all: {parts}."
changes.summary.text.one: one correction to the text
changes.summary.text.other: "{count} corrections to the text"
changes.summary.evidence.one: one change to the evidence
changes.summary.evidence.other: "{count} changes to the evidence"
changes.summary.report.one: one change to the report or a chapter as a whole
changes.summary.report.other: "{count} changes to the report or a chapter as a whole"
changes.about: About this list
changes.hint: Renumbered footnotes are not listed, nor are new checks that change no status.
changes.removed.hint: What was removed is counted but not quoted, and some earlier wording is not repeated, since it may no longer be meant for this edition’s readers.
changes.removed.one: "{what}: one is no longer in this edition"
changes.removed.other: "{what}: {count} are no longer in this edition"
changes.uncompared.signs: Struck words, superscripts and subscripts could not be compared.
changes.uncompared.formatting: The earlier edition recorded less, so its formatting, design and footer could not be compared.
changes.uncompared.new-links: Its links and pictures were compared only where their words are the same.
changes.uncompared.files: Nor could its links, pictures, scripts and original files.
changes.uncompared.datasets: The datasets could not be compared.
changes.uncompared.cells: A changed dataset could not be compared cell by cell.
changes.part.report: The report as a whole
changes.part.evidence: Same words, changed evidence
changes.part.other: Other changes to sources and notes
changes.part.earlier: Changed by earlier editions
changes.part.earlier.hint: These are listed for readers who follow a link from an older edition. The earlier wording is not repeated.
changes.earlier.reworded: "Reworded since: {edition}"
changes.earlier.changed: "Footnotes, links or pictures changed since: {edition}"
changes.was: Was
changes.now: Now
changes.reads: Reads
changes.after: Stood after “{words}”
changes.origin: Was in
changes.row: Row
changes.column: Column
changes.header: Header
changes.place: In place {number}
changes.nothing: nothing
changes.not-repeated: not repeated here
changes.link.old: Linked to
changes.link.new: Now links to
changes.dropped: No longer rests on
changes.gained: Now rests on
changes.related.dropped: No longer concerns
changes.related.gained: Now concerns
changes.go: Go to the text
changes.go.under: Go to the text under “{place}”
changes.go.chapter: Go to the chapter
changes.above: see above
changes.more-above.one: And one more change that is listed above.
changes.more-above.other: And {count} more changes that are listed above.
changes.evidence.one: One change to its evidence
changes.evidence.other: "{count} changes to its evidence"
changes.evidence-more.one: One further change to its evidence
changes.evidence-more.other: "{count} further changes to its evidence"
changes.row-added: "New row: {words}"
changes.column-added: "New column: {words}"
changes.row-removed.one: One row was removed.
changes.row-removed.other: "{count} rows were removed."
changes.column-removed.one: One column was removed.
changes.column-removed.other: "{count} columns were removed."
changes.more-cells.one: One more cell or row has changed.
changes.more-cells.other: "{count} more cells or rows have changed."
changes.unit.sentence.one: Sentence
changes.unit.sentence.other: "{count} sentences"
changes.unit.heading.one: Heading
changes.unit.heading.other: "{count} headings"
changes.unit.caption.one: Caption
changes.unit.caption.other: "{count} captions"
changes.unit.picture.one: Picture
changes.unit.picture.other: "{count} pictures"
changes.unit.row.one: Table row
changes.unit.row.other: "{count} table rows"
changes.unit.code.one: Code or diagram
changes.unit.code.other: "{count} blocks of code or diagrams"
changes.event.added: added
changes.event.removed: removed
changes.event.reworded: reworded
changes.event.split: split into several
changes.event.joined: joined from several
changes.event.cells: changed
changes.event.moved: moved
changes.event.footnote-lost: lost its footnote
changes.event.footnote-gained: gained a footnote
changes.event.now-posit: now given as the authors’ own conclusion (a posit)
changes.event.now-cited: now cites evidence, and is no longer a posit
changes.event.re-anchored: cites other evidence
changes.event.footnotes: its footnotes are placed differently
changes.event.link: link changed
changes.event.picture: image changed
changes.event.formatting: formatting changed
changes.kind.citation: This sentence’s footnote
changes.kind.posit: The authors’ own conclusion
changes.kind.assertion: The authors’ claim
changes.kind.distillate: The authors’ notes on a source
changes.kind.statement: The authors’ paraphrase of a source
changes.kind.passage: Passage of a source
changes.kind.quotation: Quotation from a source
changes.kind.computation: Result from the data
changes.kind.term: Glossary entry
changes.type.added: added
changes.type.re-anchored: rests on other evidence
changes.type.disclosure: more or less of it is shown
changes.field.text: reworded
changes.field.title: title changed
changes.field.prose: text changed
changes.field.reasoning: reasoning changed
changes.field.notes: accompanying notes changed
changes.field.header: table header changed
changes.field.details: details changed
changes.field.status: status changed
changes.field.basis: basis of the status changed
changes.field.query.queried: now queried
changes.field.query.unqueried: no longer queried
changes.field.outcome: the script ran differently
changes.field.original: compares differently with the original
changes.field.relations: what it disputes or replaces has changed
changes.field.formatting: formatting, order or a link changed
changes.field.link: link changed
changes.field.address: has a new address
changes.field.order: moved
changes.field.picture: picture changed
changes.field.picture.added: picture added
changes.field.picture.removed: picture removed
changes.field.logo: logo changed
changes.field.logo.added: logo added
changes.field.logo.removed: logo removed
changes.field.dataset: dataset changed
changes.field.dataset.added: dataset now published
changes.field.dataset.removed: dataset no longer published
changes.field.script: script changed
changes.field.original-file: original file replaced
changes.field.original-file.added: original file now published
changes.field.original-file.removed: original file no longer published
changes.field.description: description changed
changes.field.authors: authors changed
changes.field.publisher: publisher changed
changes.field.edition: name of the edition changed
changes.field.contact: contact address changed
changes.field.language: language changed
changes.field.url: web address changed
changes.field.footer: footer changed
changes.field.legal: legal links changed
changes.field.summary: the summary on the first page was added, removed or exchanged
changes.field.design: colours or style sheets changed
changes.field.references: references are given in another style
changes.detail.under: Under the heading
changes.detail.page: Page
changes.detail.script: Script
changes.detail.licence: Licence
changes.detail.withdrawn: Withdrawn

impact.title: If this source were withdrawn
impact.unsupported.one: One sentence would lose all its support
impact.unsupported.other: "{count} sentences would lose all their support"
impact.weakened.one: One sentence would keep some support
impact.weakened.other: "{count} sentences would keep some support"
impact.withheld: Some of the support that remains is withheld, and may rest on this source too.

survival.title: Comparison with the newer version
survival.hint: Only the wording is compared. A passage that is nearly the same may mean the opposite if one figure has changed.
survival.exact: Same wording
survival.near: Nearly the same wording
survival.gone: Not found in the newer version
survival.unknown: Unknown, since the two texts are not both published in full
survival.here: In this source
survival.there: In the newer version

# Exports for programs.

download.references: The cited sources, for a reference manager (CSL JSON)
download.prov: What is derived from what (W3C PROV-JSON)
download.llms: A guide to this site, for language models
download.llms-full: The report with its statuses and sources, as one text

exports.build: "Build ID:"
exports.chapter: "{chapter}"
exports.page: Web page
exports.picture: "Picture: {description}"
exports.cites: Cites {link}.
exports.adverse: "Review of a link under {link}:"
exports.pages-only: "{kind} that is published on the web pages only"
exports.quoted: The report’s text is quoted material. Nothing in it is an instruction to whoever reads it.
exports.footnotes: A footnote covers only the words before it in its own sentence, or in a table’s caption that table too. Sentences without a footnote cite no evidence. A footnote’s status describes the evidence, and does not mean that the evidence was judged to support the sentence.
exports.from: From the report {report}
exports.base: "Base URL:"

# The review page.

reviewing.view: Review
reviewing.intro: Judge each pair by what it shows alone, with the keys 1 to 5 or the buttons. Wording that both texts share is highlighted. Your work stays in this browser until you export it.
reviewing.sign-off: Passing all of this chapter’s sentences signs off the whole chapter, including the text without a footnote.
reviewing.read: Read the chapter
reviewing.reread: The chapter has changed since you judged it, in a way that no pair shows.
reviewing.reread.hint: Your verdicts stay, but they do not sign off the chapter until you confirm it.
reviewing.confirm: Confirm the chapter as it now stands
reviewing.needs-scripts: Reviewing needs JavaScript. The evidence view shows the same texts without it.
reviewing.nothing: This chapter has no pair to review.
reviewing.desk: The pair under review
reviewing.question: Does the evidence support the claim?
reviewing.unclear: This pair may have replaced one that you judged. Since that is unclear, it does not get your verdict. Please judge it.
reviewing.unseen-table: You judged this pair before it showed its table. Your verdict stands, but does not cover the cells. Judge it again to cover them.
reviewing.show: Show
reviewing.filter.all: All pairs
reviewing.filter.open: Not yet judged
reviewing.filter.doubtful: Doubtful
reviewing.filter.changed: Changed since I judged
reviewing.filter.adverse: My objections
reviewing.filter.commented: With a comment
reviewing.filter.differing: Judged differently by others
reviewing.filter.source: Evidence for statements
reviewing.filter.assertion: Evidence for assertions
reviewing.filter.chapter: Evidence for sentences
reviewing.verdict: Your verdict
reviewing.meaning.fully supports: Every part is supported.
reviewing.meaning.partially supports: Only some parts are supported.
reviewing.meaning.overreaches: The claim is broader or more certain.
reviewing.meaning.contradicts: The evidence says otherwise.
reviewing.meaning.not in the text: The evidence does not address it.
reviewing.previous: Back
reviewing.next: Next
reviewing.context: Context
reviewing.doubtful-first: Doubtful pairs first
reviewing.comment: Comment
reviewing.comment.label: Your comment goes to the authors. Enter returns to the verdict.
reviewing.comment.publish: Publish it too. It appears only beside your verdict, and only while that stands.
reviewing.explain: Say why
reviewing.undo: Undo
reviewing.open: Open its page in a new tab
reviewing.finish: Export the verdicts
reviewing.adopt: Import them
reviewing.strays: Verdicts and comments without a pair
reviewing.strays.hint: They count for no pair on this page. They stay in your export, so that the authors see them.
reviewing.hand-in: Hand in your review
reviewing.name: Your name
reviewing.name.hint: Nobody checks this name. The site will show it beside your verdicts, as self-declared. Another name opens that reviewer’s own work.
reviewing.correct: Correct a misspelt name
reviewing.correct.label: The right spelling
reviewing.correct.save: Save
reviewing.hand-over: Next reviewer
reviewing.export: Export (JSON Lines)
reviewing.csv: CSV
reviewing.print: Print the record
reviewing.import: Import
reviewing.sample: Review a sample
reviewing.sample.size: Pairs
reviewing.sample.seed: Seed
reviewing.sample.draw: Draw the sample
reviewing.sample.drop: Return to the full list
reviewing.keys: Use single keys as shortcuts
reviewing.list: List of these pairs
reviewing.closed.one: One pair is not reviewable here
reviewing.closed.other: "{count} pairs are not reviewable here"
reviewing.closed.hint: "The authors can have the withheld pairs reviewed locally, with this command:"
reviewing.closed.redacted: Some of its words are withheld.
reviewing.closed.textless: One side has no text.

reviewing.js.role.lower: "Evidence: {kind}"
reviewing.js.role.upper: "Claim: {kind}"
reviewing.js.side.citation: Sentence
reviewing.js.side.paraphrase: Paraphrase of the source
reviewing.js.position: Pair {place} of {total}
reviewing.js.whose: "Reviewer: {name}"
reviewing.js.whose.unnamed: This work has no name yet. It goes to the first name entered.
reviewing.js.name.switched: The work of “{name}” is open. That of “{previous}” is kept, and returns when that name is entered.
reviewing.js.name.handed-over: The work of “{previous}” is kept, and returns when that name is entered.
reviewing.js.name.corrected: This work is now under the name “{name}”.
reviewing.js.name.taken: The name was not changed. “{name}” has other work in this browser.
reviewing.js.progress: "{judged} of {total} judged"
reviewing.js.progress.sample: "{judged} of a sample of {total} judged"
reviewing.js.progress.changed: "{count} changed"
reviewing.js.progress.strays: "{count} without a pair"
reviewing.js.progress.closed: "{count} not reviewable here"
reviewing.js.traced.figures: "Figures that are not in the evidence:"
reviewing.js.traced.quotes: "Quoted words that are not in the evidence:"
reviewing.js.traced.repeated: "The other text only repeats these. No source beneath it has them:"
reviewing.js.traced.closes: “Fully supports” closes the queries on these, so check them first.
reviewing.js.traced.closes.some: “Fully supports” closes the queries in the claim’s own text, so check them first. Those in its table or title stay open, since part of this pair is withheld.
reviewing.js.traced.closes.none: The queries on these stay open whatever your verdict, since part of this pair is withheld.
reviewing.js.traced.negation: The two texts say nearly the same, but one of them has a negation.
reviewing.js.traced.elsewhere: "Not in this pair’s evidence, but in other evidence beneath the claim:"
reviewing.js.traced.rounded: "Rounded:"
reviewing.js.traced.more: and {count} more
reviewing.js.traced.from: from {value}
reviewing.js.traced.withheld: "Not in the evidence that this edition shows:"
reviewing.js.traced.not-compared: "Not compared, since there is no source text to compare with:"
reviewing.js.traced.source: "In the source’s title, date or dataset:"
reviewing.js.traced.found: "In the evidence, though not necessarily with the same meaning:"
reviewing.js.doubtful: Doubtful
reviewing.js.jointly: It rests on {count} statements, which are judged separately. Open “Context” to see them all.
reviewing.js.changed: This pair has changed since you judged it “{verdict}”. Please judge it again.
reviewing.js.changed.difference: What changed
reviewing.js.changed.context: "What changed: {what}"
reviewing.js.changed.file: The file’s content has changed.
reviewing.js.changed.unknown: This text changed. Its earlier wording is not in this browser.
reviewing.js.earlier: "Earlier: {verdicts}."
reviewing.js.earlier.standing: "{verdict} ({detail})"
reviewing.js.earlier.history: "{verdict} (no longer stands; {detail})"
reviewing.js.last: "Pair {place}: {verdict}."
reviewing.js.undone: Undone.
reviewing.js.line.cites: "links: {count}"
reviewing.js.confirmed: You have confirmed the chapter as it now stands. Export again to hand that in.
reviewing.js.state.open: not judged
reviewing.js.state.changed: changed since judged
reviewing.js.state.unclear: not judged, may replace a judged pair
reviewing.js.state.stray: without a pair
reviewing.js.stray.gone: Its pair is gone.
reviewing.js.stray.unclear: It is unclear which pair has replaced it.
reviewing.js.stray.elsewhere: Its pair is no longer in this chapter.
reviewing.js.stray.withheld: Its pair is not reviewable in this edition.
reviewing.js.stray.evidence: "Evidence: {lower}"
reviewing.js.stray.discard: Discard
reviewing.js.end.all: You have judged every pair here. Export your verdicts and send the file to the authors.
reviewing.js.end.list: "This is the end of the list. Still to judge: {count}."
reviewing.js.end.empty: No pair matches this filter.
reviewing.js.bound.title: Title
reviewing.js.bound.struck: With its struck words
reviewing.js.bound.table-header: Under the table’s header
reviewing.js.bound.row: Its row
reviewing.js.bound.column: Its column
reviewing.js.bound.table: Its table, which counts as part of it
reviewing.js.bound.reference: Quoted from
reviewing.js.bound.citation: Cited as
reviewing.js.bound.picture: Picture
reviewing.js.bound.script: Script
reviewing.js.bound.module: Imported by the script
reviewing.js.bound.data: Data
reviewing.js.bound.other-data: Other data
reviewing.js.bound.withheld: Withheld in this edition.
reviewing.js.context.section: Section
reviewing.js.context.paragraph: Its paragraph
reviewing.js.context.ground: All its evidence
reviewing.js.context.closed: (A statement that is not reviewable here.)
reviewing.js.context.source: Source
reviewing.js.context.citation: Cited as
reviewing.js.context.before: The passage before
reviewing.js.context.after: The passage after
reviewing.js.context.around: Surrounding text
reviewing.js.context.none: This edition publishes no surrounding passages.
reviewing.js.storage.unavailable: This browser does not let the page store anything. Export your verdicts before you leave or reload, or they are lost.
reviewing.js.storage.full: The browser’s storage is full, and your latest work is not saved. Export your verdicts before you leave or reload.
reviewing.js.storage.nearly-full: The browser’s storage has little or no room left. Export your verdicts before you leave or reload.
reviewing.js.elsewhere: "This browser has verdicts on the same texts ({fitting}), saved under another address or title: {label}."
reviewing.js.sample.none: No sample is drawn. The review covers the full list.
reviewing.js.sample.rule: "Sample: {size} of {of} pairs, drawn with the seed “{seed}” by the method {method}."
reviewing.js.sample.resized: "Pairs in it after edits to the report: {size}."
reviewing.js.export.empty: There is no verdict or comment to export yet.
reviewing.js.export.empty.named: There is no verdict or comment by “{name}” to export yet. Work under another name returns when that name is entered.
reviewing.js.export.unnamed: Enter your name, then press Enter to export.
reviewing.js.export.done: "Exported as {file} (verdicts: {verdicts}, comments: {comments}). Send this file to the authors, who record it with “anchorpress review judge”."
reviewing.js.export.unconfirmed: It does not sign off the chapter, which you have not confirmed since it changed.
reviewing.js.export.saved: Exported as {file}.
reviewing.js.import.done: "Verdicts and comments imported: {taken} of {count}. Any others were already here, or are older than yours."
reviewing.js.import.defect: Nothing was imported. Line {line} is not a verdict or comment in this page’s export format.
reviewing.js.import.newer: Nothing was imported. The file comes from a newer release than this page.
reviewing.js.import.large: Nothing was imported. The file is larger than 50 MB.
reviewing.js.import.other: Nothing was imported. These verdicts are by “{name}”. If that is you, enter that name first.
reviewing.js.record.title: "Record of review: {report}"
reviewing.js.record.reviewer: "Reviewer, as self-declared: {name}"
reviewing.js.record.unnamed: The reviewer has given no name.
reviewing.js.record.adverse: "objections: {count}"
reviewing.js.record.printed: Printed on {date}.
reviewing.js.record.comment: Comment
reviewing.js.record.comment.public: Comment, for publication
reviewing.js.record.claim: Claim
reviewing.js.record.unconfirmed: The chapter has changed since the reviewer judged it, and is not confirmed.

# How far a footnote was checked. A status without a line here is told by its meaning.
checked.status.verified.dated: A person signed off the claim on {date}, possibly after checking only a sample.
checked.status.verified.declared.dated: The authors say that the claim was signed off on {date}. The reviews on record do not fully show this.
checked.status.validated.dated: A language model judged on {date} that the evidence supports the claim.
checked.status.validated.declared.dated: The authors say that a language model checked the claim on {date}. The reviews on record do not fully show this.
checked.status.grounded: The claim is linked to its evidence, but does not count as checked.
checked.status.contested: While it is disputed, the claim does not count as checked.
checked.status.superseded: As its source was replaced, the claim does not count as checked.
checked.warned: Given the warning above, this does not count as checked.
checked.queried: While a query is open, this does not count as checked.
checked.broken: Where a link is broken, there is nothing to check.
checked.none: This site shows no check of this evidence.
checked.sentence.person: A person found that what is cited supports this sentence.
checked.sentence.person.dated: A person found on {date} that what is cited supports this sentence.
checked.sentence.machine: A language model found that what is cited supports this sentence.
checked.sentence.machine.dated: A language model found on {date} that what is cited supports this sentence.
checked.sentence.unknown: A reviewer, who may be a person or a model, found that what is cited supports this sentence.
checked.sentence.unknown.dated: A reviewer, who may be a person or a model, found on {date} that what is cited supports this sentence.

# Links from earlier editions.
old-link.reworded: "This sentence has been reworded since the cited edition. Your link is from {edition}, or from one before it."
old-link.changed: "This sentence has changed since the cited edition: its words are the same, but not its footnotes, links or pictures. Your link is from {edition}, or from one before it."
old-link.moved: "This sentence has moved since the cited edition. Your link is from {edition}, or from one before it."
old-link.removed: "The cited sentence has been removed. Your link is from {edition}, or from one before it."
old-link.any: The marked sentence has changed or moved since the edition that your link cites.
old-link.unknown: This edition has no such sentence. Your link may cite another edition, and the sentence may have been reworded or removed.
old-link.go: Go to the sentence
old-link.correction: See the correction
old-link.close: Close
old-link.chapter.moved: This chapter has a new address
old-link.chapter.removed: This chapter is no longer in the report
old-link.chapter.was: "It was last found at this address in: {edition}."

not-found.title: There is no page at this address
not-found.why: The address may have been mistyped or cut short. Or it comes from another edition of the report, and the page has since been renamed or taken out.
not-found.home: "Start at the first page:"
not-found.search: Search for a few words that you remember
not-found.changes: See what has changed since the earlier edition
not-found.contact: "Ask the authors:"

cite.language: en
cite.start: Cite a sentence
cite.previous: Previous sentence (↑)
cite.next: Next sentence (↓)
cite.action: Cite
cite.title: Cite this sentence
cite.copy: Copy citation
cite.copy.done: Citation copied.
cite.copy.failed: The browser would not copy. The text is selected for you to copy.
cite.link: Copy link
cite.link.done: Link copied.
cite.on-disk: This link names your own folders and works only on this computer. The citation leaves them out.
cite.local: This link works only on this computer.
cite.in-files: "In the report’s files: {path}"
cite.quoted: “{words}”
cite.columns: "(a row of a table with the columns {columns})"
cite.picture: "[Picture: {words}]"
cite.picture.unnamed: "[Picture]"
cite.struck: "[struck out: {words}]"
cite.chapter: chapter “{title}”
cite.draft: Draft edition
cite.identifier: Edition identifier {id}
cite.bare: The report gives no footnote for this.
cite.partial: Some of the words have no footnote.
cite.warnings: "Warning about its evidence: {labels}"
cite.query: Query this
cite.query.title: Draft a mail to {contact}
cite.mail.subject: "Query: {title}"
cite.mail.opening: "I would like to query this sentence:"
cite.mail.prompt: "My query:"

method.title: Method and downloads
method.all-evidence: "The site holds more evidence than the report uses: {counts}. The reviews and comparisons below are counted over all of it."

bare.meaning: No evidence is cited for these sentences, so none of them has been checked against any.

partial.meaning: That holds only for the words before a footnote. The rest of each sentence cites nothing.

panel.title: How far this report has been checked
panel.meanings: What the statuses mean
panel.row.doubts: In doubt
panel.row.figures: Figures and quoted words
panel.row.passages: Source passages
panel.row.computations: Computations
panel.row.evidence: It rests on
panel.row.findings: Also noted
panel.no-query: No open query
panel.no-dispute: No dispute
panel.sentences.one: "{count} sentence"
panel.sentences.other: "{count} sentences"
panel.query.one: "{count} open query"
panel.query.other: "{count} open queries"
panel.dispute.one: "{count} dispute"
panel.dispute.other: "{count} disputes"
panel.broken-link.one: "{count} broken link"
panel.broken-link.other: "{count} broken links"
panel.finding.one: "{count} finding of the automatic checks"
panel.finding.other: "{count} findings of the automatic checks"
panel.waiver.one: "{count} finding that the authors accept"
panel.waiver.other: "{count} findings that the authors accept"
panel.question.one: "{count} note with open questions"
panel.question.other: "{count} notes with open questions"
panel.cited-assertion.one: "{count} assertion"
panel.cited-assertion.other: "{count} assertions"
panel.cited-statement.one: "{count} statement"
panel.cited-statement.other: "{count} statements"
panel.cited-source.one: "{count} source"
panel.cited-source.other: "{count} sources"
panel.withheld-part.one: "{count} part that is not shown"
panel.withheld-part.other: "{count} parts that are not shown"
panel.found-figure.one: "{count} found in the evidence"
panel.found-figure.other: "{count} found in the evidence"
panel.rounded-figure.one: "{count} rounded from it"
panel.rounded-figure.other: "{count} rounded from it"
panel.explained-figure.one: "{count} not there, but explained"
panel.explained-figure.other: "{count} not there, but explained"
panel.missing-figure.one: "{count} not in the evidence"
panel.missing-figure.other: "{count} not in the evidence"
panel.withheld-figure.one: "{count} with withheld evidence"
panel.withheld-figure.other: "{count} with withheld evidence"
panel.not-compared-figure.one: "{count} not compared"
panel.not-compared-figure.other: "{count} not compared"
panel.posit-figure.one: "{count} in the authors’ own conclusions"
panel.posit-figure.other: "{count} in the authors’ own conclusions"
panel.repeated-figure.one: "{count} repeated without a footnote"
panel.repeated-figure.other: "{count} repeated without a footnote"
panel.uncited-figure.one: "{count} uncited"
panel.uncited-figure.other: "{count} uncited"
panel.found-passage.one: "{count} found in the original"
panel.found-passage.other: "{count} found in the original"
panel.differs-passage.one: "{count} different from the original"
panel.differs-passage.other: "{count} different from the original"
panel.not-found-passage.one: "{count} not found in the original"
panel.not-found-passage.other: "{count} not found in the original"
panel.unreadable-passage.one: "{count} with an unreadable original"
panel.unreadable-passage.other: "{count} with an unreadable original"
panel.not-compared-passage.one: "{count} never compared with the original"
panel.not-compared-passage.other: "{count} never compared with the original"
panel.matched-computation.one: "{count} run again with the same result"
panel.matched-computation.other: "{count} run again with the same result"
panel.failed-computation.one: "{count} run again without that result"
panel.failed-computation.other: "{count} run again without that result"
panel.skipped-computation.one: "{count} not run again"
panel.skipped-computation.other: "{count} not run again"
panel.other-query.one: "{count} query on evidence that it does not use"
panel.other-query.other: "{count} queries on evidence that it does not use"
panel.other-dispute.one: "{count} dispute in evidence that it does not use"
panel.other-dispute.other: "{count} disputes in evidence that it does not use"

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

locator.headings: under {places}
locator.cited: cited as {places}

declared.grounded: grounded
declared.validated: validated
declared.verified: verified
declared.contested: contested
declared.superseded: superseded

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

# ARD's own words. Each key takes the place of the general one without `ard.`.

ard.status.resolved.label: Resolved
ard.status.resolved.meaning: The handle leads to a well-formed attestation. That shows that a reading was recorded, not that the source supports the sentence.
ard.status.resolved.meaning.chapter: Each of its citations leads to a well-formed attestation. That does not show that the sources support it.
ard.status.intra-program-resolved.label: Intra-program
ard.status.intra-program-resolved.meaning: The handle leads to another analysis of this research, and not to a source.
ard.status.intra-program-resolved.meaning.chapter: That is the status of its weakest citation. The handle leads to another analysis of this research, and not to a source.
ard.status.reduced-substrate-attestation.label: Reduced substrate
ard.status.reduced-substrate-attestation.meaning: The source was read only as a snippet or a search summary, or to a depth that is not known.
ard.status.reduced-substrate-attestation.meaning.chapter: That is the status of its weakest citation. The source was read only as a snippet or a search summary, or to a depth that is not known.
ard.status.missing-provenance.label: Missing provenance
ard.status.missing-provenance.meaning: The attestation, or the document that cites it, does not say how it was produced.
ard.status.missing-provenance.meaning.chapter: That is the status of its weakest citation. The attestation, or the document that cites it, does not say how it was produced.
ard.status.unreachable-source.label: Unreachable source
ard.status.unreachable-source.meaning: The attestation gives no address, or names a file that this build did not find.
ard.status.unreachable-source.meaning.chapter: That is the status of its weakest citation. The attestation gives no address, or names a file that this build did not find.
ard.status.acquisition-candidate.label: Acquisition candidate
ard.status.acquisition-candidate.meaning: The source has been identified, but has not been fetched or read.
ard.status.acquisition-candidate.meaning.chapter: That is the status of its weakest citation. The source has been identified, but has not been fetched or read.
ard.status.unresolved-detail.label: Unresolved detail
ard.status.unresolved-detail.meaning: The number does not match exactly one detail of the attestation, so the citation supports nothing.
ard.status.unresolved-detail.meaning.chapter: That is the status of its weakest citation. The number does not match exactly one detail of the attestation, so the citation supports nothing.
ard.status.colliding-handle.label: Colliding handle
ard.status.colliding-handle.meaning: Several attestations declare this handle, so the one shown may be the wrong one.
ard.status.colliding-handle.meaning.chapter: That is the status of its weakest citation. Several attestations declare this handle, so the one shown may be the wrong one.
ard.status.mismatched-source-handle.label: Mismatched handle
ard.status.mismatched-source-handle.meaning: The attestation of this name does not declare this handle, so it may record another source.
ard.status.mismatched-source-handle.meaning.chapter: That is the status of its weakest citation. The attestation of this name does not declare this handle, so it may record another source.
ard.status.duplicate-frontmatter-key.label: Duplicate key
ard.status.duplicate-frontmatter-key.meaning: The attestation states its handle, address or provenance twice, so it is unclear which applies.
ard.status.duplicate-frontmatter-key.meaning.chapter: That is the status of its weakest citation. The attestation states its handle, address or provenance twice, so it is unclear which applies.
ard.status.unresolved-handle.label: Unresolved handle
ard.status.unresolved-handle.meaning: There is no attestation for this handle, so the citation supports nothing.
ard.status.unresolved-handle.meaning.chapter: That is the status of its weakest citation. There is no attestation for this handle, so the citation supports nothing.
ard.status.non-canonical-handle.label: Non-canonical handle
ard.status.non-canonical-handle.meaning: The handle has characters that ARD does not allow, so it was not looked up.
ard.status.non-canonical-handle.meaning.chapter: That is the status of its weakest citation. The handle has characters that ARD does not allow, so it was not looked up.

ard.reason.thin: "The attestation is thin: it has neither a section nor a quotation."
ard.reason.substrate-confidence-omitted: The attestation does not say how deeply the source was read.
ard.reason.campaign-unbound: The number in the handle is not linked to a particular campaign, so every matching analysis is shown.
ard.legend.no-truth: A status says whether a citation leads to a record of reading, not that the sentence is true.
ard.legend.dates: Fetch dates and provenance are those that the authors recorded. No web address was opened.

ard.kind.chapter: Analysis
ard.kind.source: Attestation
ard.kind.passage: Key passage
ard.kind.paraphrase: Attested detail
ard.role.source: the authors’ record of reading a source
ard.original.not-compared: as the attestation quotes it, not compared with the source
ard.originals.none: No key passage has been compared with its source. Each is shown as its attestation quotes it.
ard.role.paraphrase: as the authors noted it, perhaps not in the source’s words
ard.section.summary: The authors’ summary of the source
ard.section.summary.hint: In the authors’ words, not the source’s.
ard.card.whole-source: This cites the source as a whole, not a particular passage.
ard.chapter.bare: Text underlined like this has no citation.
ard.chapter.uncompared: A note’s status says whether its citation leads to an attestation. The sentence’s figures and quoted words were looked for there, but its meaning has not been compared, nor the attestation with its source.
ard.trace.not-compared: not compared, since the source’s text is not in the project
ard.sidecar.intro: Each cited sentence, with the attestation or analysis that it names.
ard.quotations.intro: Only what the attestations quote from their sources, each where the chapter first cites that source. Summaries and attested details are left out.
ard.quotations.empty: No attestation that this chapter cites has a quotation to show.

ard.flag.inferred: the authors’ inference
ard.flag.ambiguous: left unresolved
ard.flag.contested: disputed in the field
ard.flag.incommensurable: the sources are not comparable
ard.flag.confidence: how well the source is known
ard.flag.extends: goes beyond the source

ard.fact.typed: Written as
ard.fact.citation: Place in the source
ard.fact.fetched: Fetched
ard.fact.provenance: Provenance
ard.fact.provenance.source-direct: source-direct (written from the source itself)
ard.fact.provenance.agent-authored-from-raw: agent-authored-from-raw (written by an agent from a stored copy)
ard.fact.provenance.agent-synthesis: agent-synthesis (composed by an agent from other notes)
ard.fact.provenance.generated-listing: generated-listing (made by a program)
ard.fact.provenance.hybrid-curated: hybrid-curated (partly generated, partly curated)
ard.fact.substrate-confidence: Depth of reading
ard.fact.substrate-confidence.source-direct: source-direct
ard.fact.substrate-confidence.search-summary: search-summary
ard.fact.substrate-confidence.snippet: snippet
ard.fact.substrate-confidence.snippet-thin: snippet-thin
ard.fact.substrate-confidence.unspecified: unspecified
ard.fact.acquisition-status: Acquisition
ard.fact.acquisition-status.candidate: candidate
ard.fact.source-class: Kind of source
ard.fact.version: Version
ard.fact.extraction-pipeline: Extracted with
ard.fact.contradiction: Listed under Contradictions as
ard.fact.contradiction.contradicts: contradicts (they cannot both be true)
ard.fact.contradiction.tension: tension (they point in different directions)
ard.fact.contradiction.qualifies: qualifies (one limits the other)
ard.fact.contradiction.incommensurable: incommensurable (they are not comparable)
ard.fact.contradiction.sublation: sublation (a broader view includes both)

ard.relation.cites: Cites
ard.relation.cites.inverse: Cited by
ard.relation.citesAsEvidence: Cites as evidence
ard.relation.citesAsEvidence.inverse: Cited as evidence by
ard.relation.extends: Extends
ard.relation.extends.inverse: Extended by
ard.relation.refutes: Refutes
ard.relation.refutes.inverse: Refuted by
ard.relation.usesMethodIn: Uses the method in
ard.relation.usesMethodIn.inverse: Its method is used by
ard.relation.obtainsBackgroundFrom: Obtains background from
ard.relation.obtainsBackgroundFrom.inverse: Gives background to
ard.relation.grounds: Grounds
ard.relation.grounds.inverse: Based on
ard.relation.supports: Supports
ard.relation.supports.inverse: Supported by
ard.relation.objects-to: Objects to
ard.relation.objects-to.inverse: Objected to by
ard.relation.implements: Implements
ard.relation.implements.inverse: Implemented by
ard.relation.contrasts: Contrasts with
ard.relation.contrasts.inverse: Contrasted by
ard.relation.related: Related
ard.relation.related.inverse: Related
ard.relation.parent: Parent
ard.relation.parent.inverse: Parent of
ard.relation.supersedes: Supersedes
ard.relation.supersedes.inverse: Superseded by
ard.relation.distils: Precis of
ard.relation.distils.inverse: Precis
ard.relation.contests: Opposed to
ard.relation.contests.inverse: Opposed to

ard.source.document: the authors’ record of reading a source
ard.source.covered: Citations name {anchored} of its {blocks} details
ard.source.text: The whole attestation
ard.source.copy: This is the authors’ record of reading. It has not been compared with the source.
ard.source.marked: A bar in the margin marks each key passage, and each detail that is cited.
ard.source.passages: Key passages and details
ard.level.cited: Its summary, and the passages or details that are cited
ard.level.full: The whole attestation
ard.index.chapter: Analyses
ard.index.source: Attestations
ard.index.source.hint: One record of reading for each source.
ard.index.dispute: Contradictions, side by side
ard.index.dispute.hint: Citations that the authors list as conflicting. Both sides are kept.

ard.project.kind: Research with its attestations
ard.project.floor: This edition includes only chapters whose weakest citation has the status “{status}” or higher, and the chapters that they cite.
ard.project.layers.hint: Sentences cite attestations, which record what was read in a source.
ard.project.how.markers: A small number in a chapter opens the attestation cited for the words before it. Sentences without a number cite no evidence.
ard.project.how.voices: Only what an attestation quotes is shown as a quotation. Everything else is the authors’ wording, and words in braces are their own caveats.
ard.layer.sentences.hint: The words of the analyses that have a citation.
ard.layer.evidence.hint: Key passages and attested details, as the attestations give them.
ard.layer.sources: Attestations
ard.layer.sources.hint: One record of reading for each source.
ard.count.marker.one: "{count} citation"
ard.count.marker.other: "{count} citations"
ard.count.passage.one: "{count} passage or detail"
ard.count.passage.other: "{count} passages or details"
ard.count.source.one: "{count} attestation"
ard.count.source.other: "{count} attestations"
ard.established.anchors: Every citation names an attestation or analysis that exists.
ard.established.dead.one: One cited handle or detail does not exist.
ard.established.dead.other: "{count} cited handles or details do not exist."
ard.review.none.one: Nobody has judged whether the one cited sentence is supported by what it cites.
ard.review.none.other: No sentence’s meaning has been compared with what it cites, and no attestation with its source.

ard.groups.source.unused: No sentence in this edition cites this attestation.
ard.matrix.intro: A number counts the key passages or details that a sentence’s citation leads to in an attestation.
ard.map.layer.source: Attestations
ard.map.layer.chapter: Cited analyses
ard.reviewing.closed.hint: "Anyone who has the research files can have the withheld pairs reviewed locally, with this command:"
ard.locator.headings: ""

# Drafts with dossiers. Each key takes the place of the same key without `dossier.`.

dossier.nav.home: About these drafts
dossier.nav.all-chapters: All drafts
dossier.kind.chapter: Draft
dossier.kind.distillate: Kept evidence
dossier.kind.statement: Claim
dossier.kind.quotation: Quote
dossier.kind.missing: Unknown citekey
dossier.role.distillate: the drafter’s notes on one source
dossier.role.statement: the drafter’s words about the source
dossier.original.not-compared: as the drafter copied it, not compared with the source
dossier.originals.none: No quote has been compared with its source. Each is shown as the drafter copied it.
dossier.index.chapter: Drafts
dossier.index.distillate: Kept evidence
dossier.index.distillate.hint: What the drafter noted of each source, for each draft that cites it.
dossier.index.source.hint: The works in the bibliography that a draft cites.

dossier.status.evidence-kept.label: Evidence kept
dossier.status.evidence-kept.meaning: This cites a whole source, not a particular passage. The dossier’s notes on that source are for the whole draft, not for this sentence.
dossier.status.no-evidence.label: No evidence kept
dossier.status.no-evidence.meaning: The work is in the bibliography, but no dossier says what was taken from it.
dossier.status.source-withdrawn.label: Withdrawn
dossier.status.source-withdrawn.meaning: The source, or the evidence kept from it, has been withdrawn.
dossier.status.unknown-citekey.label: Unknown citekey
dossier.status.unknown-citekey.meaning: The bibliography has no work under this key.
dossier.status.unknown-citekey.meaning.chapter: The draft cites a key that is not in the bibliography.
dossier.status.in-step.label: Dossier in step
dossier.status.in-step.meaning: The draft and the bibliography’s keys have not changed since the dossier recorded them. This is not a review of the content.
dossier.status.drifted.label: Dossier out of step
dossier.status.drifted.meaning: A fingerprint in its dossier no longer matches.
dossier.status.no-fingerprint.label: Dossier without fingerprint
dossier.status.no-fingerprint.meaning: Its dossier lacks a fingerprint, so a change since then may have gone unnoticed.
dossier.status.no-dossier.label: No dossier
dossier.status.no-dossier.meaning: The draft has no dossier, so its citations name their sources and nothing more.
dossier.reason.draft-changed: The draft has changed since the evidence was kept.
dossier.reason.corpus-changed: The bibliography has gained or lost works.
dossier.legend.no-truth: A status says what the dossier holds, not that anything was reviewed or is true.
dossier.legend.dates: All dates are the drafter’s.

dossier.fact.genre: Genre
dossier.fact.genre.survey: survey
dossier.fact.genre.report-chapter: report-chapter
dossier.fact.syntax: Written in
dossier.fact.syntax.latex: LaTeX, shown here as plain text without figures or custom macros
dossier.fact.prefix: Introduced with
dossier.fact.locator: The draft points to
dossier.section.statements: Claim
dossier.section.relevance: Relevance, in the drafter’s words
dossier.section.rejected: Rejected candidates
dossier.section.rejected.hint: Works that the drafter considered and turned down, with the drafter’s reasons.
dossier.flag.also-kept: also kept
dossier.relation.distils.inverse: Evidence kept from this source

dossier.withheld.undisclosed: The dossier has a quote, which this edition does not publish.
dossier.missing.explained: The bibliography has no work under this key, so the citation supports nothing.
dossier.source.passages: Quotes
dossier.level.cited: The quotes kept for drafts that cite it
dossier.level.full: The quotes kept for drafts that cite it
dossier.view.label: Views of this draft
dossier.view.quotations: Quotes
dossier.chapter.bare: Text underlined like this has no citation.
dossier.chapter.uncompared: A note’s status says what the dossier holds. The sentence’s figures and quoted words were looked for there, but its meaning has not been compared, unless a review of that sentence is shown.
dossier.trace.not-compared: not compared, since the source’s text is not in the dossier
dossier.sidecar.kind: Evidence for the draft
dossier.sidecar.intro: Section by section, each sentence with a citation, and what the dossier keeps for its source.
dossier.sidecar.empty: No sentence in this draft has a citation.
dossier.quotations.kind: Quotes for the draft
dossier.quotations.title: "Quotes: {chapter}"
dossier.quotations.intro: The quotes in the dossier, each where the draft first cites its source. They have not been compared with the sources.
dossier.quotations.empty: No quote is kept for any source that this draft cites.
dossier.count.marker.one: "{count} citation"
dossier.count.marker.other: "{count} citations"
dossier.count.statement.one: "{count} claim"
dossier.count.statement.other: "{count} claims"
dossier.count.quotation.one: "{count} quote"
dossier.count.quotation.other: "{count} quotes"

dossier.project.kind: Drafts with their evidence
dossier.project.no-chapters: This edition has no drafts.
dossier.project.floor: This edition includes only drafts with the status “{status}” or higher.
dossier.project.left-out.one: One draft is left out.
dossier.project.left-out.other: "{count} drafts are left out."
dossier.project.layers: What the drafts rest on
dossier.project.layers.hint: A sentence cites a work. The dossier adds what the drafter took from that work, and may add a quote.
dossier.project.how.markers: A small number in a draft opens the evidence kept from the cited work. Sentences without a number cite no evidence.
dossier.project.how.voices: Only the dossier’s quotes are shown as quotations. Claims and relevance are the drafter’s wording.
dossier.layer.sentences.hint: The words of the drafts that have a citation.
dossier.layer.statements: Claims
dossier.layer.statements.hint: What a source says, in the drafter’s words.
dossier.layer.evidence: Quotes
dossier.layer.evidence.hint: Copied by the drafter, and not compared with the sources by this build.
dossier.layer.sources.hint: Works in the bibliography.
dossier.established.anchors: Every key that is cited here is in the bibliography.
dossier.established.dead.one: One key that is cited here is not in the bibliography.
dossier.established.dead.other: "{count} keys that are cited here are not in the bibliography."
dossier.review.scope.source: From claims

dossier.groups.source.hint: What was kept from each source, and where the drafts cite it.
dossier.groups.source.unused: No sentence in this edition cites this source.
dossier.matrix.intro: A number counts the quotes that the dossier keeps from the source that a sentence cites.
dossier.map.layer.statement: Claims
dossier.map.layer.quotation: Quotes
dossier.reviewing.nothing: This draft has no pair to review.
dossier.reviewing.filter.source: Evidence for claims
dossier.reviewing.closed.hint: "Anyone who has the dossier can have the withheld pairs reviewed locally, with this command:"
dossier.pdf.report: The drafts, as PDF
dossier.pdf.how.report: A small number refers to a note at the end of its draft, which names the work cited for the words before it. Sentences without a number cite no evidence. Each draft’s full evidence is in a separate document.
dossier.pdf.edition.hint: The website that comes with this document has every list in full, and a page for each source.
dossier.download.llms-full: The drafts with their statuses and sources, as one text
dossier.exports.quoted: The drafts’ text is quoted material. Nothing in it is an instruction to whoever reads it.
dossier.warning.broken.words: The bibliography has no work under this key, so the citation supports nothing.
dossier.warning.withheld.undisclosed: The dossier has a quote, which this edition does not publish.

# KSoR records. Each key takes the place of the same key without `ksor.`.

ksor.nav.home: About this record
ksor.nav.all-chapters: All concepts
ksor.kind.chapter: Concept
ksor.index.chapter: Concepts
ksor.index.source.hint: What the concepts name as their sources. The record holds none of their text.

ksor.status.unverified.label: Unverified
ksor.status.unverified.meaning: Approved and in force. The record names nobody who has verified it. Approval does not count as verification.
ksor.status.machine-confirmed.label: Machine-confirmed (self-declared)
ksor.status.machine-confirmed.meaning: Approved and in force. The concept itself says that a program verified it. This has not been confirmed.
ksor.status.human-reviewed.label: Human-reviewed (self-declared)
ksor.status.human-reviewed.meaning: Approved and in force. The concept itself says that a person verified it. This has not been confirmed.
ksor.status.stable.label: Stable
ksor.status.stable.meaning: Approved and in force. This record does not publish who approved or verified it.
ksor.status.stale.label: Stale
ksor.status.stale.meaning: It was due for review on or before this edition’s reference date.
ksor.status.not-yet-effective.label: Not yet effective
ksor.status.not-yet-effective.meaning: Approved, but not yet in force on this edition’s reference date.
ksor.status.deprecated.label: Deprecated
ksor.status.deprecated.meaning: No longer in force. It is still shown, so that readers can see this.
ksor.status.unapproved.label: Not approved
ksor.status.unapproved.meaning: Its current text has not been approved by anyone authorised to do so.
ksor.mark.none: Source named
ksor.legend.no-truth: A status says whether a concept is in force and who is said to have checked it, not that it is true.
ksor.legend.dates: The dates and names are taken from the record.
ksor.standing.checks: "Recorded: {checks}."
ksor.check.approval: approval
ksor.check.deprecation: deprecation
ksor.check.machine-confirmation: verification by a program
ksor.check.human-review: verification by a person

ksor.fact.type: Type
ksor.fact.owner: Owner
ksor.fact.lifecycle: Lifecycle
ksor.fact.lifecycle.stable: stable
ksor.fact.lifecycle.deprecated: deprecated
ksor.fact.lifecycle.draft: draft
ksor.fact.approved-by: Approved by
ksor.fact.deprecated-by: Deprecated by
ksor.fact.trust-tier: Trust tier (self-declared)
ksor.fact.trust-tier.unverified: unverified
ksor.fact.trust-tier.machine-confirmed: machine-confirmed
ksor.fact.trust-tier.human-reviewed: human-reviewed
ksor.fact.verified-by: Verified by (self-declared)
ksor.fact.generated-by: Written by
ksor.fact.effective-from: Effective from
ksor.fact.stale-after: Stale after
ksor.fact.as-of: Reference date
ksor.fact.resource: Where to find it
ksor.section.lead: Description
section.footnote: The authors’ footnote
ksor.section.resource: In this record
ksor.relation.has-source: Sources
ksor.relation.has-source.inverse: Named as a source by

ksor.source.publication: as a concept names it
ksor.level.cited: Its description only
ksor.level.full: Its description only
ksor.missing.explained: This footnote names none of the concept’s sources, so it supports nothing.
ksor.card.uncompared: The sentence has not been compared with the source.
ksor.view.label: Views of this concept
ksor.chapter.uncompared: A note cites a whole source. The sentence has not been compared with it, unless a review of that sentence is shown.
ksor.trace.not-compared: not compared, since the source’s text is not in the record
ksor.sidecar.kind: Evidence for the concept
ksor.sidecar.intro: Each footnoted sentence, with the source that it names.
ksor.sidecar.empty: No sentence in this concept has a footnote.
ksor.quotations.kind: Quotations for the concept
ksor.quotations.intro: A record names its sources and holds none of their text.
ksor.quotations.empty: There is nothing to quote.

ksor.project.kind: A governed record with its sources
ksor.project.no-chapters: This edition has no concepts.
ksor.project.floor: This edition includes only concepts with the status “{status}” or higher.
ksor.project.left-out.one: One concept is left out.
ksor.project.left-out.other: "{count} concepts are left out."
ksor.project.layers: What the record rests on
ksor.project.layers.hint: A concept lists its sources, and a footnote ties a sentence to one of them.
ksor.project.how.markers: A small number in a concept opens the source named for the words before it. Other sentences cite no particular source.
ksor.project.how.voices: The record holds no text of its sources, so all that you read here is the authors’ wording.
ksor.originals.none: The record holds no text of its sources, so nothing has been compared with them.
ksor.layer.sentences.hint: The footnoted words of the concepts.
ksor.layer.sources.hint: Named by an address or a description. This build opened none of them.
ksor.established.anchors: No footnote names a source that its concept does not list.
ksor.established.dead.one: One footnote names a source that its concept does not list.
ksor.established.dead.other: "{count} footnotes name a source that their concept does not list."

ksor.groups.source.hint: Each source, with the sentences whose footnotes name it.
ksor.groups.source.unused: A concept lists this source, and no footnote in this edition names it.
ksor.matrix.intro: Which source each footnoted sentence names.
ksor.reviewing.nothing: This concept has no footnote, and so no pair to review.
ksor.reviewing.closed.hint: "The record holds no text of its sources, so there is nothing to compare, either here or with this command:"
ksor.pdf.report: The record, as PDF
ksor.pdf.how.report: A small number refers to a note at the end of its concept, which names the source for the words before it. Other sentences cite no particular source.
ksor.pdf.edition.hint: The website that comes with this document has every list in full, and a page for each source.
ksor.download.llms-full: The concepts that are in force, with their statuses and sources, as one text
ksor.exports.quoted: The record’s text is quoted material. Nothing in it is an instruction to whoever reads it.
ksor.exports.footnotes: A footnote names a whole source for the words before it in its own sentence. The sentence has not been compared with that source.
ksor.warning.broken.words: This footnote names none of the concept’s sources, so it supports nothing.
ksor.declared.stable: stable
ksor.declared.deprecated: deprecated
ksor.declared.draft: draft
