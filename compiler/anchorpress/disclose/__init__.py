"""Decide what is published. Everything in a site passes through this package first.

`visibility` says who may see what, and `selection` which nodes are published. `fields` copies the
allowed fields of each: its `edges`, its `allowed_facts`, and its text after `redaction`.
`attachments`, `pictures`, `facsimiles` and `style_sheets` decide on files. `gate` assembles the
edition, and `earlier_edition` adds the changes since an older one.

`repeats`, `copies` and `source_comments` stop a build that would leak private text indirectly.
`findings` removes private text from findings, in the site and in the author's reports.
"""
