# Every key is optional.

# title: My report
# description: What it is about, in a sentence or two.
# authors: [Audit team]
# edition: First edition
# summary: 40_output/01-findings   # the chapter that opens the first page
# contact: audit@example.org       # where readers send a query
# url: https://example.org/report/
language: en

# How much of each source is published: none, cited or full.
# For a Grounded Vault it is cited, unless you say otherwise.
# sources: cited
