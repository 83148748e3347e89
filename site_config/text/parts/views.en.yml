warning.objection: Objection
warning.broken: Broken link
warning.failed: Not reproduced
warning.withdrawn: Withdrawn
warning.withheld: Withheld
warning.contested: Contested
warning.contested.words: "Another claim disagrees:"
warning.superseded: Superseded
warning.superseded.words: "A source has been replaced by a newer version:"
