"""What each of ARD's findings means. The codes are ARD's own words wherever it has one."""

from anchorpress.formats.ard.rules import chains, records, wording

RULES = (*chains.RULES, *records.RULES, *wording.RULES)
