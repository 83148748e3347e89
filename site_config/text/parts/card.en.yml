card.previous: Previous note
card.next: Next note
card.keys: "Keys: ← → step from note to note, Esc closes."
card.position: "{note}. {number} of {count}. {sentence}"
card.sidecar: All the evidence
card.sentence: "The report says:"
card.steps: The authors’ steps and their reviews
card.others: "More evidence ({count})"
card.et-al: "{name} and others"
card.edited: "{names} (ed.)"
card.computed: Calculated from data, not a quotation
trace.all: "All {count}"

# How far a footnote was checked. A status without a line here is told by its meaning.
checked.status.verified.dated: A person signed off the claim on {date}, possibly after checking only a sample.
checked.status.validated.dated: A language model judged on {date} that the evidence supports the claim.
checked.status.verified.declared.dated: The authors say that the claim was signed off on {date}. The reviews on record do not fully show this.
checked.status.validated.declared.dated: The authors say that a language model checked the claim on {date}. The reviews on record do not fully show this.
checked.status.grounded: The claim is linked to its evidence, but does not count as checked.
checked.status.contested: While it is disputed, the claim does not count as checked.
checked.status.superseded: As its source was replaced, the claim does not count as checked.
checked.warned: Given the warning above, this does not count as checked.
checked.queried: While a query is open, this does not count as checked.
checked.broken: Where a link is broken, there is nothing to check.
checked.none: This site shows no check of this evidence.
checked.sentence.person: A person found that what is cited supports this sentence.
checked.sentence.person.dated: A person found on {date} that what is cited supports this sentence.
checked.sentence.machine: A language model found that what is cited supports this sentence.
checked.sentence.machine.dated: A language model found on {date} that what is cited supports this sentence.
checked.sentence.unknown: A reviewer, who may be a person or a model, found that what is cited supports this sentence.
checked.sentence.unknown.dated: A reviewer, who may be a person or a model, found on {date} that what is cited supports this sentence.

chapter.checked: How far this was checked
chapter.help: Select a footnote’s number to see its evidence.
chapter.sentences.one: "{count} sentence"
chapter.sentences.other: "{count} sentences"
