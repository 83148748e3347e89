# Every key is optional.

# title: My report
# description: What it is about, in a sentence or two.
# url: https://example.org/report/
language: en

# How much of each source is published: none, cited or full.
# For a Grounded Vault it is cited, unless you say otherwise.
# sources: cited
