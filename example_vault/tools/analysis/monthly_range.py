"""Print the lowest and the highest monthly share of supply that went unbilled."""

import csv
from collections import Counter

with open("10_markdown/data/district-volumes-2025.csv", encoding="utf-8", newline="") as file:
    rows = list(csv.DictReader(file))

supplied, unbilled = Counter(), Counter()
for row in rows:
    supplied[row["month"]] += int(row["supplied_m3"])
    unbilled[row["month"]] += int(row["supplied_m3"]) - int(row["billed_m3"])

shares = [unbilled[month] / supplied[month] for month in supplied]
print(f"lowest {min(shares):.1%}, highest {max(shares):.1%}")
