"""Print the volumes supplied, billed and unbilled in the whole year."""

import csv

with open("10_markdown/data/district-volumes-2025.csv", encoding="utf-8", newline="") as file:
    rows = list(csv.DictReader(file))

supplied = sum(int(row["supplied_m3"]) for row in rows)
billed = sum(int(row["billed_m3"]) for row in rows)
unbilled = supplied - billed
print(f"supplied {supplied}, billed {billed}, unbilled {unbilled} ({unbilled / supplied:.1%})")
