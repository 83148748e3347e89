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
dossier.warning.broken.words: The bibliography has no work under this key, so the citation supports nothing.
dossier.warning.withheld.undisclosed: The dossier has a quote, which this edition does not publish.
ksor.warning.broken.words: This footnote names none of the concept’s sources, so it supports nothing.

locator.headings: under {places}
locator.cited: cited as {places}
exports.from: From the report {report}
exports.base: "Base URL:"
matrix.shown: "Footnoted sentences shown: {shown} of {total}"
