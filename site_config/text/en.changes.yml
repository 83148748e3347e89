changes.title: What has changed
changes.since: "Compared with the edition that has this identifier:"
changes.since-date: "Compared with the edition of {date}, which has this identifier:"
changes.other-readers: This edition is compared with one that was made for other readers. The list is therefore incomplete. It repeats no earlier wording, and leaves out removals and most changes to sources.
changes.hint: Renumbered footnotes and moved paragraphs do not count as changes.
changes.none: No change of wording, evidence or status was found.
changes.type.reworded: Reworded
changes.type.re-anchored: Resting on other evidence
changes.type.status: Changed in status
changes.type.disclosure: Shown or withheld
changes.type.added: Added
changes.type.removed: No longer in this edition
changes.removed.hint: These are counted and not named, since what has left an edition may no longer be meant for its readers.
changes.key.old: earlier words
changes.key.new: new words
changes.omission: "{sign} stands for an earlier sentence that is not repeated here."
changes.not-repeated: The earlier wording is not repeated here.
changes.field.title: title
changes.field.prose: other text
changes.field.reasoning: rationale
changes.field.notes: accompanying notes
changes.field.details: details
changes.field.outcome: run of the script
changes.dropped: "No longer rests on:"
changes.gained: "Now rests on:"
changes.unnamed: something that this edition does not show
changes.from-to: "Before: {old}. Now: {new}."
changes.state.shown: shown
changes.state.full: shown in full
changes.state.confidential: confidential
changes.state.restricted: withheld
changes.state.undisclosed: not published
changes.state.withdrawn: withdrawn
changes.state.matched: gave its stated result
changes.state.failed: did not give its stated result
changes.state.skipped: not run
changes.reaches.none: Reaches no footnote of this edition.
changes.reaches.one: Reaches one footnote
changes.reaches.other: Reaches {count} footnotes

impact.title: If this source fell
impact.unsupported.one: One sentence would lose all its support
impact.unsupported.other: "{count} sentences would lose all their support"
impact.weakened.one: One sentence would keep some support
impact.weakened.other: "{count} sentences would keep some support"
impact.withheld: Some of the support that remains is withheld, and may rest on this source too.

survival.title: What survives in its successor
survival.hint: Only words are compared. One changed figure can reverse a passage that survives nearly.
survival.exact: Survives word for word
survival.near: Survives nearly
survival.gone: Does not survive
survival.unknown: Cannot be told, since not all of both texts is published
survival.here: In this source
survival.there: In the successor
