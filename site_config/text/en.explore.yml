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
gap.broken: Leads nowhere

view.matrix: Matrix
matrix.kind: Sentences by source
matrix.title: "Matrix: {chapter}"
matrix.intro: A number counts the pieces of evidence that a sentence draws from a source. A source that is cited as a whole counts as one.
matrix.sentence: Sentence
matrix.words: Words in the sentence
matrix.status: Status
matrix.any: Any
matrix.shown: "Sentences shown: {shown} of {total}"

view.map: Map
map.kind: Map of the evidence
map.title: "Map: {chapter}"
map.intro: Each box rests on those that its lines lead to, on the right. Point at one to trace its chain, and select it to open it.
map.continued: Its chain goes on at its own page.
map.adverse: A reviewer did not find this link fully supportive
map.withheld: Text not published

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
pdf.how.report: A small number leads to a note at the end of its chapter, which names the evidence under the words before it. Sentences without one claim no support. Each chapter’s evidence is given in full in a document of its own.
pdf.edition: About this edition
pdf.edition.hint: The website that comes with this document has every list in full, and a page for each assertion and source.
pdf.audience.explained: This file controls no access. Anyone who has it can read it.
