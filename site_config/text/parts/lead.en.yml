nav.home: Overview
method.title: Method and downloads
method.all-evidence: "The site holds more evidence than the report uses: {counts}. The reviews and comparisons below are counted over all of it."
project.read-on: Read on
bare.meaning: No evidence is cited for these sentences, so none of them has been checked against any.
partial.meaning: That holds only for the words before a footnote. The rest of each sentence cites nothing.
panel.title: How far this report has been checked
panel.meanings: What the statuses mean
panel.row.doubts: In doubt
panel.row.figures: Figures and quoted words
panel.row.passages: Source passages
panel.row.computations: Computations
panel.row.evidence: It rests on
panel.row.findings: Also noted
panel.no-query: No open query
panel.no-dispute: No dispute
index.sentences: "Sentences: {label}"
panel.sentences.one: "{count} sentence"
panel.sentences.other: "{count} sentences"
panel.query.one: "{count} open query"
panel.query.other: "{count} open queries"
panel.dispute.one: "{count} dispute"
panel.dispute.other: "{count} disputes"
panel.broken-link.one: "{count} broken link"
panel.broken-link.other: "{count} broken links"
panel.finding.one: "{count} finding of the automatic checks"
panel.finding.other: "{count} findings of the automatic checks"
panel.waiver.one: "{count} finding that the authors accept"
panel.waiver.other: "{count} findings that the authors accept"
panel.question.one: "{count} note with open questions"
panel.question.other: "{count} notes with open questions"
panel.cited-assertion.one: "{count} assertion"
panel.cited-assertion.other: "{count} assertions"
panel.cited-statement.one: "{count} statement"
panel.cited-statement.other: "{count} statements"
panel.cited-source.one: "{count} source"
panel.cited-source.other: "{count} sources"
panel.withheld-part.one: "{count} part that is not shown"
panel.withheld-part.other: "{count} parts that are not shown"
panel.found-figure.one: "{count} found in the evidence"
panel.found-figure.other: "{count} found in the evidence"
index.found-figure: Figures and quoted words that were found
index.found-figure.hint: Each occurs in the evidence that its footnote cites. That does not show that it means the same there.
figures.listed.found: "Found: {list}"
panel.rounded-figure.one: "{count} rounded from it"
panel.rounded-figure.other: "{count} rounded from it"
index.rounded-figure: Rounded figures
index.rounded-figure.hint: A value in the evidence rounds to each.
figures.listed.rounded: "Rounded: {list}"
panel.explained-figure.one: "{count} not there, but explained"
panel.explained-figure.other: "{count} not there, but explained"
index.explained-figure: Explained figures and quoted words
index.explained-figure.hint: They are not in the evidence. The authors have explained each, or a person has passed it.
figures.listed.explained: "Not in the evidence, but explained or passed: {list}"
panel.missing-figure.one: "{count} not in the evidence"
panel.missing-figure.other: "{count} not in the evidence"
figures.listed.missing: "Not in the evidence: {list}"
panel.withheld-figure.one: "{count} with withheld evidence"
panel.withheld-figure.other: "{count} with withheld evidence"
index.withheld-figure: Figures and quoted words with withheld evidence
index.withheld-figure.hint: They are not in the evidence that is shown, and some of their evidence is withheld.
figures.listed.withheld: "Not in the evidence shown: {list}"
panel.not-compared-figure.one: "{count} not compared"
panel.not-compared-figure.other: "{count} not compared"
index.not-compared-figure: Figures and quoted words that were not compared
index.not-compared-figure.hint: The text of their source was not at hand.
figures.listed.not-compared: "Not compared: {list}"
panel.posit-figure.one: "{count} in the authors’ own conclusions"
panel.posit-figure.other: "{count} in the authors’ own conclusions"
index.posit-figure: Figures and quoted words in the authors’ own conclusions
index.posit-figure.hint: These sentences cite no source, so nothing was compared.
figures.listed.posit: "Not compared: {list}"
panel.repeated-figure.one: "{count} repeated without a footnote"
panel.repeated-figure.other: "{count} repeated without a footnote"
index.repeated-figure: Figures that are repeated without a footnote
index.repeated-figure.hint: Each occurs somewhere in its chapter’s evidence, but no footnote says where.
panel.uncited-figure.one: "{count} uncited"
panel.uncited-figure.other: "{count} uncited"
panel.found-passage.one: "{count} found in the original"
panel.found-passage.other: "{count} found in the original"
index.found-passage: Passages found in the original
index.found-passage.hint: The original file has these words. That does not show that the file is genuine.
panel.differs-passage.one: "{count} different from the original"
panel.differs-passage.other: "{count} different from the original"
index.differs-passage: Passages that differ from the original
index.differs-passage.hint: The authors’ copy does not have the same words as the original file.
panel.not-found-passage.one: "{count} not found in the original"
panel.not-found-passage.other: "{count} not found in the original"
index.not-found-passage: Passages not found in the original
index.not-found-passage.hint: No place in the original file is close to the authors’ copy.
panel.unreadable-passage.one: "{count} with an unreadable original"
panel.unreadable-passage.other: "{count} with an unreadable original"
index.unreadable-passage: Passages whose original could not be read
index.unreadable-passage.hint: The file is a scan, or is locked or broken. Each is the authors’ copy.
panel.not-compared-passage.one: "{count} never compared with the original"
panel.not-compared-passage.other: "{count} never compared with the original"
index.not-compared-passage: Passages never compared with the original
index.not-compared-passage.hint: Each is the authors’ copy. The original file was not at hand.
panel.matched-computation.one: "{count} run again with the same result"
panel.matched-computation.other: "{count} run again with the same result"
index.matched-computation: Computations that gave their stated result
index.matched-computation.hint: Their scripts were run again when this edition was made.
panel.failed-computation.one: "{count} run again without that result"
panel.failed-computation.other: "{count} run again without that result"
index.failed-computation: Computations that did not give their stated result
index.failed-computation.hint: Their scripts were run again when this edition was made.
panel.skipped-computation.one: "{count} not run again"
panel.skipped-computation.other: "{count} not run again"
index.skipped-computation: Computations that were not run again
index.skipped-computation.hint: Their results are as the authors state them.
index.withheld-part: Evidence that is not shown
index.withheld-part.hint: The report rests on these, but this edition withholds or has withdrawn their text.
index.broken-link: Broken links
index.broken-link.hint: The report cites these, and they lead nowhere.
index.cited-assertion: Assertions that the report rests on
index.cited-assertion.hint: The authors’ claims, each tied to its evidence.
index.cited-statement: Statements that the report rests on
index.cited-statement.hint: What a single source says, in the authors’ words.
index.cited-source: Sources that the report rests on
index.cited-source.hint: The documents, publications and datasets under its footnotes.
index.distillate: Notes on sources
index.other-query: Open queries on other evidence
index.other-query.hint: Doubts about published notes on which the report does not rest.
index.other-dispute: Disputes in other evidence
index.other-dispute.hint: Assertions that disagree, and on neither of which the report rests.
panel.other-query.one: "{count} query on evidence that it does not use"
panel.other-query.other: "{count} queries on evidence that it does not use"
panel.other-dispute.one: "{count} dispute in evidence that it does not use"
panel.other-dispute.other: "{count} disputes in evidence that it does not use"
