pdf.how.report: A small number refers to a note at the foot of its page. The note says how far the words before the number have been checked, and names their source. Sentences without a number cite no evidence.
pdf.how.signs: A number with “?” has an open query, and one with “!” has another warning. Its note says which.
pdf.how.marked: Words with a dotted underline are not in the evidence, or differ from the original.
pdf.how.meaning: It describes the evidence. Where that is shown, a sentence’s figures and quoted words were looked for in it. The sentence’s meaning has not been compared, unless the chapter’s evidence shows a review of it.
pdf.how.more: The sources’ own words are in a separate document for each chapter, and on the report’s website.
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
