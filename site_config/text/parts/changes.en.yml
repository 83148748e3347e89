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

changes.removed.one: "{what}: one is no longer in this edition"
changes.removed.other: "{what}: {count} are no longer in this edition"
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
