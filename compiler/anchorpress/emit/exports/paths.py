"""Where the exports stand in a site. Outside programs rely on these."""

PROV = "bundle/prov.json"
REFERENCES = "bundle/references.json"
LLMS = "llms.txt"
LLMS_FULL = "llms-full.txt"
TWIN_SUFFIX = ".md"
