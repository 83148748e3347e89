reviewing.view: Review
reviewing.intro: Judge each pair by its two texts alone, with the keys 1 to 5 or the buttons. Wording that both share is highlighted. Your work stays in this browser until you export it.
reviewing.needs-scripts: Reviewing needs JavaScript. The evidence view shows the same texts without it.
reviewing.nothing: This chapter has no pair to review.
reviewing.desk: The pair under review
reviewing.question: Does the evidence support the claim?
reviewing.show: Show
reviewing.filter.all: All pairs
reviewing.filter.open: Not yet judged
reviewing.filter.changed: Changed since I judged
reviewing.filter.adverse: My objections
reviewing.filter.commented: With a comment
reviewing.filter.differing: Where others differ
reviewing.filter.source: Under statements
reviewing.filter.assertion: Under assertions
reviewing.filter.chapter: Under sentences
reviewing.verdict: Your verdict
reviewing.meaning.fully supports: Every part is carried.
reviewing.meaning.partially supports: Only some parts are carried.
reviewing.meaning.overreaches: The claim is wider or surer.
reviewing.meaning.contradicts: The evidence says otherwise.
reviewing.meaning.not in the text: The evidence is silent on it.
reviewing.previous: Back
reviewing.next: Next
reviewing.context: Context
reviewing.comment: Comment
reviewing.comment.label: Your comment goes to the authors and is not published. Enter returns to the verdict.
reviewing.explain: Say why
reviewing.undo: Undo
reviewing.open: Open its page in a new tab
reviewing.finish: Export the verdicts
reviewing.adopt: Take them over
reviewing.hand-in: Hand in your review
reviewing.name: Your name
reviewing.name.hint: Nobody checks this name. The site will show it beside your verdicts, as self-declared.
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
reviewing.closed.hint: "The authors can have withheld pairs judged locally, with:"
reviewing.closed.redacted: Some of its words are withheld.
reviewing.closed.textless: One side has no text.

reviewing.js.role.lower: "Evidence: {kind}"
reviewing.js.role.upper: "Claim: {kind}"
reviewing.js.side.citation: Sentence
reviewing.js.side.paraphrase: Paraphrase of the source
reviewing.js.position: Pair {place} of {total}
reviewing.js.progress: "{judged} of {total} judged"
reviewing.js.progress.sample: "{judged} of a sample of {total} judged"
reviewing.js.progress.changed: "{count} changed"
reviewing.js.progress.closed: "{count} not reviewable here"
reviewing.js.numbers: "Numbers that the evidence does not have: {numbers}"
reviewing.js.jointly: It rests on {count} statements, each judged by itself. Context shows them all.
reviewing.js.changed: A text has changed since you judged this pair “{verdict}”. Please judge it again.
reviewing.js.changed.difference: What changed
reviewing.js.changed.unknown: This text changed. Its earlier wording is not in this browser.
reviewing.js.earlier: "Earlier: {verdicts}."
reviewing.js.last: "Pair {place}: {verdict}."
reviewing.js.undone: Undone.
reviewing.js.state.open: not judged
reviewing.js.state.changed: changed since judged
reviewing.js.end.all: You have judged every pair here. Export your verdicts and send the file to the authors.
reviewing.js.end.list: "This is the end of the list. Still to judge: {count}."
reviewing.js.end.empty: No pair fits this filter.
reviewing.js.context.section: Section
reviewing.js.context.paragraph: Its paragraph
reviewing.js.context.title: Title
reviewing.js.context.ground: All that it rests on
reviewing.js.context.closed: (A statement that is not reviewable here.)
reviewing.js.context.source: Source
reviewing.js.context.citation: Cited as
reviewing.js.context.before: The passage before
reviewing.js.context.after: The passage after
reviewing.js.context.around: Around it
reviewing.js.context.none: This edition publishes no passage as its context.
reviewing.js.storage.unavailable: This browser does not let the page store anything. Export your verdicts before you leave or reload, or they are lost.
reviewing.js.storage.full: The browser’s storage is full, and your latest work is not saved. Export your verdicts before you leave or reload.
reviewing.js.storage.nearly-full: The browser’s storage has little or no room left. Export your verdicts before you leave or reload.
reviewing.js.elsewhere: "This browser holds verdicts on these very texts ({fitting}) from another address or title: {label}."
reviewing.js.sample.none: No sample is drawn. The review covers the full list.
reviewing.js.sample.rule: "Sample: {size} of {of} pairs, drawn with the seed “{seed}” by the method {method}."
reviewing.js.export.empty: There is no verdict to export yet.
reviewing.js.export.unnamed: Enter your name, then press Enter to export.
reviewing.js.export.done: "Exported as {file} (verdicts: {count}). Send this file to the authors, who book it with “anchorpress review judge”."
reviewing.js.export.saved: Exported as {file}.
reviewing.js.import.done: "Verdicts taken over: {taken} of {count}. Any others are here already, older than yours, or from another chapter."
reviewing.js.import.defect: Nothing was imported. Line {line} is not a verdict as this page exports one.
reviewing.js.import.newer: Nothing was imported. The file comes from a newer release than this page.
reviewing.js.import.large: Nothing was imported. The file is larger than 50 MB.
reviewing.js.import.other: Nothing was imported. These verdicts are by “{name}”. If that is you, enter that name first.
reviewing.js.record.title: "Record of review: {report}"
reviewing.js.record.reviewer: "Reviewer, as self-declared: {name}"
reviewing.js.record.unnamed: The reviewer has given no name.
reviewing.js.record.adverse: "objections: {count}"
reviewing.js.record.printed: Printed on {date}.
reviewing.js.record.comment: Comment
