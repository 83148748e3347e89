"""The only gate between a vault and what is published.

`policy` says who may see what, and `selection` which nodes go out. `fields` builds each of them
from what it names: its `edges`, its `metadata`, and its text after `redaction` within the `context`
of the edition. `attachments` and `pictures` decide on files. `gate` puts the edition together, and
`earlier_edition` adds what may be shown again of an older one.

`repeats`, `copies` and `source_comments` stop a build in which private words would go out by
another way. `findings` says what the site, and the author, are told of a finding.
"""
