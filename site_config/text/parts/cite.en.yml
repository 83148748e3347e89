not-found.title: There is no page at this address
not-found.why: The address may have been mistyped or cut short. Or it comes from another edition of the report, and the page has since been renamed or taken out.
not-found.home: "Start at the first page:"
not-found.search: Search for a few words that you remember
not-found.changes: See what has changed since the earlier edition
not-found.contact: "Ask the authors:"

cite.language: en
cite.start: Cite a sentence
cite.previous: Previous sentence (↑)
cite.next: Next sentence (↓)
cite.action: Cite
cite.title: Cite this sentence
cite.copy: Copy citation
cite.copy.done: Citation copied.
cite.link: Copy link
cite.link.done: Link copied.
cite.copy.failed: The browser would not copy. The text is selected for you to copy.
cite.on-disk: This link names your own folders and works only on this computer. The citation leaves them out.
cite.local: This link works only on this computer.
cite.in-files: "In the report’s files: {path}"
cite.quoted: “{words}”
cite.columns: "(a row of a table with the columns {columns})"
cite.picture: "[Picture: {words}]"
cite.picture.unnamed: "[Picture]"
cite.struck: "[struck out: {words}]"
cite.chapter: chapter “{title}”
cite.draft: Draft edition
cite.identifier: Edition identifier {id}
cite.bare: The report gives no footnote for this.
cite.partial: Some of the words have no footnote.
cite.warnings: "Warning about its evidence: {labels}"
cite.query: Query this
cite.query.title: Draft a mail to {contact}
cite.mail.subject: "Query: {title}"
cite.mail.opening: "I would like to query this sentence:"
cite.mail.prompt: "My query:"
