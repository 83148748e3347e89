title: Marrowfen water loss audit (a fictional example)
description: >-
  A report to the board of Marrowfen Water on the fifth of its supply that went unbilled in 2025,
  where that water goes and what to do first. The town, its sources, the figures, the recorded
  checks and the reviewers are all fictional.
summary: 40_output/00-summary
authors: [Audit team]
publisher: Marrowfen Water
edition: First edition
contact: audit@example.org
language: en
facsimiles: snips
disclose:
  10_markdown/documents/leak-survey-2025: full
  10_markdown/documents/meter-test-report-2026-01-19: full
  10_markdown/data/district-volumes-2025: full
