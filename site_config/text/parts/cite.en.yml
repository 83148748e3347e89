not-found.title: There is no page at this address
not-found.why: The address may have been mistyped or cut short. Or it comes from another edition of the report, and the page has since been renamed or taken out.
not-found.home: "Start at the first page:"
not-found.search: Search for a few words that you remember
not-found.changes: See what has changed since the earlier edition
not-found.contact: "Ask the authors:"
