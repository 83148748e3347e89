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
map.intro: Lines lead from each box to its evidence on the right.
map.help: Select a box to keep its chain highlighted, and to get the link to its page. Select it again, or press Escape, to release it.
map.pinned: Highlighted chain
map.sentences: "Sentences highlighted: {count}"
map.open: Go to its page
map.release: Release
map.notes: Notes {numbers}
