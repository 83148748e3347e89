# Interface text. For another language, translate this one file and name it by the language's tag.
# A key is looked up as `<format>.<key>` and then as `<key>`; what is missing falls back to English.
# Everything is plain text. Words in braces are filled in.

date.format: "{day} {month} {year}"
date.months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
number.thousands: ","

nav.home: About this report
nav.evidence: The evidence
nav.all-chapters: All chapters
nav.outline: On this page
palette.light: Switch to light colours
palette.dark: Switch to dark colours
palette.auto: Follow the device’s colours
footer.made: Published with Anchorpress
search.label: Search
search.none: Nothing found.
search.count: "Results: {count}"
search.more: Show more
search.failed: The search index could not be loaded.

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
role.passage: the source’s own words
role.quotation: the source’s own words
role.paraphrase: as the authors recorded it from the source
role.computation: result from the data

status.grounded.label: Grounded
status.grounded.meaning: Anchored to its evidence, with no higher status earned.
status.validated.label: Validated
status.validated.meaning: A language model judged each link to the evidence supportive.
status.validated.meaning.chapter: The chapter’s form passed its checks, and a language model judged the links under its assertions supportive.
status.verified.label: Verified
status.verified.meaning: A person signed it off, possibly from a sample.
status.contested.label: Contested
status.contested.meaning: Another assertion disagrees with it, and the two are shown together.
status.superseded.label: Superseded
status.superseded.meaning: A newer version of its source has replaced it.
mark.posit: Posit
mark.broken: Broken link
mark.withheld: Withheld
mark.none: No status
legend.no-truth: A status says how far something has been checked, not that it is true.
legend.dates: Its dates are those that the authors recorded.

standing.checks: "Recorded checks: {checks}."
standing.declared: The authors marked it “{status}”, which it has not earned.
check.validation: form
check.machine-review: model review
check.verification: sign-off
check.quote: quotations
reason.unknown-status: Its status is not one that the format knows.
reason.missing-check: "A check is not recorded: {detail}."
reason.stale-check: "It was edited after a check: {detail}."
reason.changed: A text has changed since it was reviewed.
reason.dead-anchor: A link to its evidence leads nowhere.
reason.failed-computation: A computation under it failed in this build.
reason.withdrawn: Something that it rests on has been withdrawn.
reason.lower-anchor: "It rests on something that stands at “{detail}”:"
reason.adverse-verdict: A reviewer did not find one of its links fully supportive.

verdict.label: "Review of this link:"
verdict.fully supports: fully supports
verdict.partially supports: partially supports
verdict.overreaches: overreaches
verdict.contradicts: contradicts
verdict.not in the text: not in the text
reviewer.machine: by a model
reviewer.person: by a person
reviewer.unknown: by a reviewer of unknown kind
reviewer.named: self-declared as “{name}”
binding.bound: given on these very texts
binding.changed: given on a text that has changed since
binding.unbound: recorded but not bound to the text

withheld.confidential: "Withheld: the source is confidential."
withheld.restricted: "Withheld: this is not published to readers of this edition."
withheld.undisclosed: The text is not published in this edition.
withheld.withdrawn: This text has been withdrawn.
withheld.takedown: "Withdrawn on {date} by {by}: {reason}"
missing.explained: This link leads nowhere, so it supports nothing.
flag.withheld: withheld
flag.broken: broken link

outcome.matched: This build ran the script again and got the same result.
outcome.failed: This build ran the script again and did not get this result.
outcome.skipped: This build did not run the script again.

card.note: Note {number}
card.close: Close
card.sidecar: Show in the evidence
card.other-side: The other side
card.nothing: This note names no evidence.
card.whole-source: This names a whole source, and no passage in it.
card.uncompared: The sentence itself has not been compared with what it cites.
chain.more.one: One more
chain.more.other: "{count} more"
chain.continued: See what this rests on
posit.meaning: The authors infer this themselves. No source is claimed for it.
posit.rationale: Rationale
posit.question: Open question

view.label: Views of this chapter
view.text: Text
view.evidence: Evidence
view.quotations: Quotations
chapter.help: Point at or tap a small number in the text to see the evidence under its sentence.
chapter.shade: Shade by status
chapter.bare: Text underlined like this carries no footnote.
chapter.notes: Notes
chapter.sources.one: Source
chapter.sources.other: Sources
chapter.back: Back to the sentence
chapter.uncompared: A note’s status describes the evidence. Unless a review of that very sentence is shown, the sentence has not been compared with what it cites.
chapter.previous: Previous
chapter.next: Next

sidecar.kind: Evidence for the chapter
sidecar.title: "Evidence: {chapter}"
sidecar.intro: Each footnoted sentence, with all that it rests on.
sidecar.also: "Also as a file:"
sidecar.opening: Opening
sidecar.empty: No sentence in this chapter cites evidence.
sidecar.given-at: Its whole chain stands above, under note {number}.
sidecar.posits: The authors’ own conclusions
sidecar.references: References
sidecar.source-page: Details
quotations.kind: Quotations for the chapter
quotations.title: "Quotations: {chapter}"
quotations.intro: Only the sources’ own words, each where the chapter first relies on it. Paraphrases and computed results are left out.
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

relation.inverse: "Points here: {relation}"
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
fact.converter: Converted with
fact.citation: Cited as
fact.checked-against: Checked against
fact.quote-checked: Wording checked
fact.created: Created
fact.updated: Updated
fact.part: Part

source.document: document
source.publication: publication
source.data: dataset
source.licence: Licence
source.no-licence: None recorded
source.coverage: Coverage
source.covered: Statements draw on {anchored} of its {blocks} passages
source.shown: Published here
level.none: Its description only
level.cited: What the report cites from it
level.full: All of it
source.text: Whole text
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
index.distillate: Distillates
index.distillate.hint: The authors’ notes on each source, as short statements in their own words.
index.source: Sources
index.source.hint: The documents, publications and datasets that everything rests on.
index.topic: Topics
index.term: Glossary
index.question: Open questions
index.question.hint: What the authors say that the evidence does not yet settle.
index.dispute: Disputes
index.dispute.hint: Assertions that disagree. Both sides are kept.
index.finding: Findings
index.finding.hint: What the automatic checks reported in this build.
index.waiver: Waivers
index.waiver.hint: Findings that the authors have set aside, with their reasons.
severity.error: Error
severity.warning: Warning
severity.note: Note
finding.line: line {line}
waiver.reason: Reason for the waiver

project.kind: A report with its evidence
project.date: as of {date}
project.all: See all {count}
project.no-chapters: This edition has no chapters. Its evidence can be read on its own.
project.floor: This edition takes only chapters that stand at “{status}” or higher.
project.left-out.one: One chapter is left out.
project.left-out.other: "{count} chapters are left out."
project.layers: What the report rests on
project.layers.hint: Each layer rests on the one below it. Posits rest on nothing, and say so.
project.how: How to read this site
project.how.markers: A small number in a chapter opens the evidence under the words before it, down to the source. Sentences without one claim no support.
project.how.notes: Each page shows what it rests on and what rests on it.
project.how.voices: Only a source’s own words are set as a quotation. Everything else is the authors’ wording.
project.checked: What has been checked
project.downloads: Downloads
project.build: "Made by {generator}. This edition’s identifier:"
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
layer.evidence.hint: The sources’ own words, and results computed from their data.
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

established.intro: "Apart from what the authors recorded, this build established for itself:"
established.anchors: Every link in the chains of evidence has a target.
established.dead.one: One link in the chains of evidence leads nowhere.
established.dead.other: "{count} links in the chains of evidence lead nowhere."
established.matched.one: One computation was run again and gave its stated result.
established.matched.other: "{count} computations were run again and gave their stated results."
established.failed.one: One computation was run again and did not give its stated result.
established.failed.other: "{count} computations were run again and did not give their stated results."
established.skipped.one: One computation was not run again.
established.skipped.other: "{count} computations were not run again."
established.clean: The automatic checks have no finding on what is published here.

review.none.one: No reviewer’s verdict is stored for the one link between these layers.
review.none.other: No reviewer’s verdict is stored for any of the {count} links between these layers.
review.intro: Reviewers judge one link at a time, and say themselves who they are. A verdict counts for a person or a model only while it is bound to the present texts.
review.link: Link
review.pairs: In all
review.person: By a person
review.machine: By a model
review.unknown: By others
review.unbound: Not bound
review.changed: Changed since
review.adverse: Adverse
review.scope.chapter: Under sentences
review.scope.assertion: Under assertions
review.scope.source: Under statements
