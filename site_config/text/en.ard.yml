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
ard.status.missing-provenance.meaning: The attestation, or the document that cites it, does not say how it was written.
ard.status.missing-provenance.meaning.chapter: That is the status of its weakest citation. The attestation, or the document that cites it, does not say how it was written.
ard.status.unreachable-source.label: Unreachable source
ard.status.unreachable-source.meaning: The attestation gives no address, or names a file that this build did not find.
ard.status.unreachable-source.meaning.chapter: That is the status of its weakest citation. The attestation gives no address, or names a file that this build did not find.
ard.status.acquisition-candidate.label: Acquisition candidate
ard.status.acquisition-candidate.meaning: The source is known of, but has not been fetched or read.
ard.status.acquisition-candidate.meaning.chapter: That is the status of its weakest citation. The source is known of, but has not been fetched or read.
ard.status.unresolved-detail.label: Unresolved detail
ard.status.unresolved-detail.meaning: The number selects no single detail of the attestation, so the citation supports nothing.
ard.status.unresolved-detail.meaning.chapter: That is the status of its weakest citation. The number selects no single detail of the attestation, so the citation supports nothing.
ard.status.colliding-handle.label: Colliding handle
ard.status.colliding-handle.meaning: Several attestations declare this handle, so the one shown may not be the one meant.
ard.status.colliding-handle.meaning.chapter: That is the status of its weakest citation. Several attestations declare this handle, so the one shown may not be the one meant.
ard.status.mismatched-source-handle.label: Mismatched handle
ard.status.mismatched-source-handle.meaning: The attestation of this name does not declare this handle, so it may record another source.
ard.status.mismatched-source-handle.meaning.chapter: That is the status of its weakest citation. The attestation of this name does not declare this handle, so it may record another source.
ard.status.duplicate-frontmatter-key.label: Duplicate key
ard.status.duplicate-frontmatter-key.meaning: The attestation states its handle, address or provenance twice, so it is unclear which holds.
ard.status.duplicate-frontmatter-key.meaning.chapter: That is the status of its weakest citation. The attestation states its handle, address or provenance twice, so it is unclear which holds.
ard.status.unresolved-handle.label: Unresolved handle
ard.status.unresolved-handle.meaning: There is no attestation for this handle, so the citation supports nothing.
ard.status.unresolved-handle.meaning.chapter: That is the status of its weakest citation. There is no attestation for this handle, so the citation supports nothing.
ard.status.non-canonical-handle.label: Non-canonical handle
ard.status.non-canonical-handle.meaning: The handle has characters that ARD does not allow, so it was not looked up.
ard.status.non-canonical-handle.meaning.chapter: That is the status of its weakest citation. The handle has characters that ARD does not allow, so it was not looked up.

ard.reason.thin: "The attestation is thin: it has neither a section nor a quotation."
ard.reason.substrate-confidence-omitted: The attestation does not say how deeply the source was read.
ard.reason.campaign-unbound: Nothing ties the number in the handle to a campaign. Every analysis that it may mean is shown.
ard.legend.no-truth: A status says whether a citation leads to a record of reading, not that the sentence is true.
ard.legend.dates: Fetch dates and provenance are those that the authors recorded. No web address was opened.

ard.kind.chapter: Analysis
ard.kind.source: Attestation
ard.kind.passage: Key passage
ard.kind.paraphrase: Attested detail
ard.role.source: the authors’ record of reading a source
ard.role.passage: the source’s words, as the attestation quotes them
ard.role.paraphrase: as the authors noted it, perhaps not in the source’s words
ard.section.summary: The authors’ summary of the source
ard.section.summary.hint: In the authors’ words, not the source’s.
ard.card.whole-source: The citation names this source as a whole, and no passage in it.
ard.chapter.bare: Text underlined like this carries no citation.
ard.chapter.uncompared: A note’s status says whether its citation leads to an attestation. Nothing has compared the sentence with that attestation, or the attestation with its source.
ard.sidecar.intro: Each cited sentence, with the attestation or analysis that it names.
ard.quotations.intro: Only what the attestations quote from their sources, each where the chapter first cites that source. Summaries and attested details are left out.
ard.quotations.empty: No attestation that this chapter cites has a quotation to show.

ard.flag.inferred: the authors’ inference
ard.flag.ambiguous: left unresolved
ard.flag.contested: disputed in the field
ard.flag.incommensurable: the sources share no frame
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
ard.fact.acquisition-status: Acquisition
ard.fact.source-class: Kind of source
ard.fact.version: Version
ard.fact.extraction-pipeline: Extracted with
ard.fact.contradiction: Listed under Contradictions as
ard.fact.contradiction.contradicts: contradicts (both cannot hold)
ard.fact.contradiction.tension: tension (they pull in different directions)
ard.fact.contradiction.qualifies: qualifies (one limits the other)
ard.fact.contradiction.incommensurable: incommensurable (they share no frame)
ard.fact.contradiction.sublation: sublation (a wider view takes in both)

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
ard.relation.grounds.inverse: Gets its grounds from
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
ard.relation.contests: Set against
ard.relation.contests.inverse: Set against

ard.source.document: the authors’ record of reading a source
ard.source.covered: Citations name {anchored} of its {blocks} details
ard.source.text: The whole attestation
ard.source.marked: A bar in the margin marks each key passage, and each detail that is cited.
ard.source.passages: Key passages and details
ard.level.cited: Its summary, and the passages or details that are cited
ard.level.full: The whole attestation
ard.index.chapter: Analyses
ard.index.source: Attestations
ard.index.source.hint: One record of reading for each source.
ard.index.dispute: Contradictions, side by side
ard.index.dispute.hint: Citations that the authors set against each other. Both sides are kept.

ard.project.kind: Research with its attestations
ard.project.floor: This edition takes only chapters whose weakest citation stands at “{status}” or higher, and those that they cite.
ard.project.layers.hint: Sentences cite attestations, which record what was read in a source.
ard.project.how.markers: A small number in a chapter opens the attestation that the words before it cite. Sentences without one claim no support.
ard.project.how.voices: Only what an attestation quotes is set as a quotation. Everything else is the authors’ wording, and words in braces are their own caveats.
ard.layer.sentences.hint: The words of the analyses that carry a citation.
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
ard.review.none.one: The one cited sentence has not been compared with what it cites.
ard.review.none.other: No sentence has been compared with what it cites, and no attestation with its source.

ard.groups.source.unused: No sentence in this edition cites this attestation.
ard.matrix.intro: A number counts the key passages or details that a sentence’s citation leads to in an attestation.
ard.map.layer.source: Attestations
ard.map.layer.chapter: Cited analyses
ard.reviewing.closed.hint: "Whoever holds the research can have withheld pairs judged locally, with:"
