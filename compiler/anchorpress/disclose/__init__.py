"""The only gate between a vault and what is published.

`policy` says who may see what, `selection` which nodes go out, and `veil` what is left of each:
its `edges`, its `metadata`, and its text after `redaction` within the `bounds` of the edition.
`gate` puts the edition together, and `repeats` makes sure that no note quotes what was withheld.
"""
