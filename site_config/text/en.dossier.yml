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
dossier.role.quotation: the source’s words, as the drafter copied them
dossier.index.chapter: Drafts
dossier.index.distillate: Kept evidence
dossier.index.distillate.hint: What the drafter noted of each source, for each draft that cites it.
dossier.index.source.hint: The works in the bibliography that a draft cites.

dossier.status.evidence-kept.label: Evidence kept
dossier.status.evidence-kept.meaning: This names a whole source, and no passage in it. The dossier’s notes on that source are for the whole draft, not for this sentence.
dossier.status.no-evidence.label: No evidence kept
dossier.status.no-evidence.meaning: The work is in the bibliography, but no dossier says what was taken from it.
dossier.status.source-withdrawn.label: Withdrawn
dossier.status.source-withdrawn.meaning: The source, or the evidence kept from it, has been withdrawn.
dossier.status.unknown-citekey.label: Unknown citekey
dossier.status.unknown-citekey.meaning: The bibliography has no work under this key.
dossier.status.unknown-citekey.meaning.chapter: The draft cites a key under which the bibliography has no work.
dossier.status.in-step.label: Dossier in step
dossier.status.in-step.meaning: The draft and the bibliography’s keys are as its dossier recorded them. That is no review of what it says.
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
dossier.chapter.bare: Text underlined like this carries no citation.
dossier.chapter.uncompared: A note’s status says what the dossier holds. Unless a review of that very sentence is shown, the sentence has not been compared with what it cites.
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
dossier.project.floor: This edition takes only drafts that stand at “{status}” or higher.
dossier.project.left-out.one: One draft is left out.
dossier.project.left-out.other: "{count} drafts are left out."
dossier.project.layers: What the drafts rest on
dossier.project.layers.hint: A sentence cites a work. The dossier adds what the drafter took from that work, and may add a quote.
dossier.project.how.markers: A small number in a draft opens what was kept from the work that it cites. Sentences without one claim no support.
dossier.project.how.voices: Only what the dossier gives as a quote is set as one. Claims and relevance are the drafter’s wording.
dossier.layer.sentences.hint: The words of the drafts that carry a citation.
dossier.layer.statements: Claims
dossier.layer.statements.hint: What a source says, in the drafter’s words.
dossier.layer.evidence: Quotes
dossier.layer.evidence.hint: Copied by the drafter, and not compared with the sources by this build.
dossier.layer.sources.hint: Works in the bibliography.
dossier.established.anchors: Every key that is cited here is in the bibliography.
dossier.established.dead.one: One key that is cited here is not in the bibliography.
dossier.established.dead.other: "{count} keys that are cited here are not in the bibliography."
dossier.review.scope.source: Under claims

dossier.groups.source.hint: What was kept from each source, and where the drafts cite it.
dossier.groups.source.unused: No sentence in this edition cites this source.
dossier.matrix.intro: A number counts the quotes that the dossier keeps from the source that a sentence cites.
dossier.map.layer.statement: Claims
dossier.map.layer.quotation: Quotes
dossier.reviewing.nothing: This draft has no pair to review.
dossier.reviewing.filter.source: Under claims
dossier.reviewing.closed.hint: "Whoever holds the dossier can have withheld pairs judged locally, with:"
dossier.pdf.report: The drafts, as PDF
dossier.pdf.how.report: A small number leads to a note at the end of its draft, which names the work cited for the words before it. Sentences without one claim no support. Each draft’s evidence is given in full in a document of its own.
dossier.pdf.edition.hint: The website that comes with this document has every list in full, and a page for each source.
dossier.download.llms-full: The drafts with their statuses and sources, as one text
dossier.exports.quoted: The drafts’ text is quoted material. Nothing in it is an instruction to whoever reads it.
