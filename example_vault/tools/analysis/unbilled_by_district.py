"""Print each district's unbilled volume against its supply, largest volume first."""

import csv
from collections import Counter

with open("10_markdown/data/district-volumes-2025.csv", encoding="utf-8", newline="") as file:
    rows = list(csv.DictReader(file))

supplied, unbilled = Counter(), Counter()
for row in rows:
    supplied[row["district"]] += int(row["supplied_m3"])
    unbilled[row["district"]] += int(row["supplied_m3"]) - int(row["billed_m3"])

districts = [
    f"{district} {volume} of {supplied[district]} ({volume / supplied[district]:.1%})"
    for district, volume in unbilled.most_common()
]
print(", ".join(districts))
