"""`check --fix`: mend the findings that have one right answer."""
