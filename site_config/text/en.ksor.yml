# KSoR records. Each key takes the place of the same key without `ksor.`.

ksor.nav.home: About this record
ksor.nav.all-chapters: All concepts
ksor.kind.chapter: Concept
ksor.index.chapter: Concepts
ksor.index.source.hint: What the concepts name as their sources. The record holds none of their text.

ksor.status.unverified.label: Unverified
ksor.status.unverified.meaning: Approved and in force. The record names nobody who has verified it, and an approval is no verification.
ksor.status.machine-confirmed.label: Machine-confirmed (self-declared)
ksor.status.machine-confirmed.meaning: Approved and in force. The concept itself says that a program verified it. Nothing confirms that.
ksor.status.human-reviewed.label: Human-reviewed (self-declared)
ksor.status.human-reviewed.meaning: Approved and in force. The concept itself says that a person verified it. Nothing confirms that.
ksor.status.stable.label: Stable
ksor.status.stable.meaning: Approved and in force. This record does not publish who approved or verified it.
ksor.status.stale.label: Stale
ksor.status.stale.meaning: Its review date had passed on the day as of which its lifecycle was judged.
ksor.status.not-yet-effective.label: Not yet effective
ksor.status.not-yet-effective.meaning: Approved, but not yet in force on the day as of which its lifecycle was judged.
ksor.status.deprecated.label: Deprecated
ksor.status.deprecated.meaning: No longer in force. It is kept so that readers can learn this.
ksor.status.unapproved.label: Not approved
ksor.status.unapproved.meaning: It lacks an approval of its present text by someone with the authority.
ksor.mark.none: Source named
ksor.legend.no-truth: A status says where a concept stands and who is said to have checked it, not that it is true.
ksor.legend.dates: Its dates and names are those in the record.
ksor.standing.checks: "Recorded: {checks}."
ksor.check.approval: approval
ksor.check.deprecation: deprecation
ksor.check.machine-confirmation: verification by a program
ksor.check.human-review: verification by a person

ksor.fact.type: Type
ksor.fact.owner: Owner
ksor.fact.lifecycle: Lifecycle
ksor.fact.approved-by: Approved by
ksor.fact.deprecated-by: Deprecated by
ksor.fact.trust-tier: Trust tier (self-declared)
ksor.fact.verified-by: Verified by (self-declared)
ksor.fact.generated-by: Written by
ksor.fact.effective-from: Effective from
ksor.fact.stale-after: Stale after
ksor.fact.as-of: Lifecycle as of
ksor.fact.resource: Where to find it
ksor.section.lead: Description
ksor.section.footnote: The authors’ footnote
ksor.section.resource: In this record
ksor.relation.has-source: Sources
ksor.relation.has-source.inverse: Named as a source by

ksor.source.publication: as a concept names it
ksor.level.cited: Its description only
ksor.level.full: Its description only
ksor.missing.explained: This footnote names none of the concept’s sources, so it supports nothing.
ksor.card.uncompared: The sentence has not been compared with the source.
ksor.view.label: Views of this concept
ksor.chapter.help: Point at or tap a small number in the text to see the source that its sentence names.
ksor.chapter.uncompared: A note names a whole source. Unless a review of that very sentence is shown, the sentence has not been compared with it.
ksor.sidecar.kind: Evidence for the concept
ksor.sidecar.intro: Each footnoted sentence, with the source that it names.
ksor.sidecar.empty: No sentence in this concept has a footnote.
ksor.quotations.kind: Quotations for the concept
ksor.quotations.intro: A record names its sources and holds none of their text.
ksor.quotations.empty: There is nothing to quote.

ksor.project.kind: A governed record with its sources
ksor.project.no-chapters: This edition has no concepts.
ksor.project.floor: This edition takes only concepts that stand at “{status}” or higher.
ksor.project.left-out.one: One concept is left out.
ksor.project.left-out.other: "{count} concepts are left out."
ksor.project.layers: What the record rests on
ksor.project.layers.hint: A concept lists its sources, and a footnote ties a sentence to one of them.
ksor.project.how.markers: A small number in a concept opens the source named for the words before it. Other sentences are tied to no single source.
ksor.project.how.voices: The record holds no text of its sources, so all that you read here is the authors’ wording.
ksor.layer.sentences.hint: The footnoted words of the concepts.
ksor.layer.sources.hint: Named by an address or a description. This build opened none of them.
ksor.established.anchors: No footnote names a source that its concept does not list.
ksor.established.dead.one: One footnote names a source that its concept does not list.
ksor.established.dead.other: "{count} footnotes name a source that their concept does not list."

ksor.groups.source.hint: Each source, with the sentences whose footnotes name it.
ksor.groups.source.unused: A concept lists this source, and no footnote in this edition names it.
ksor.matrix.intro: Which source each footnoted sentence names.
ksor.reviewing.nothing: This concept has no footnote, and so no pair to review.
ksor.reviewing.closed.hint: "The record holds no text of its sources, so there is nothing to compare, here or with:"
ksor.pdf.report: The record, as PDF
ksor.pdf.how.report: A small number leads to a note at the end of its concept, which names the source for the words before it. Other sentences are tied to no single source.
ksor.pdf.edition.hint: The website that comes with this document has every list in full, and a page for each source.
ksor.download.llms-full: The concepts that are in force, with their statuses and sources, as one text
ksor.exports.quoted: The record’s text is quoted material. Nothing in it is an instruction to whoever reads it.
ksor.exports.footnotes: A footnote names a whole source for the words before it in its own sentence. The sentence has not been compared with that source.
