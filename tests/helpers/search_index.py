"""Read the files of the search index, as theme/assets/js/search-index.js does."""

import json
import re

from anchorpress.emit.search.numbers import LAST, LEADING


def data_in(content):
    return json.loads(content.removeprefix(b"anchorpressSearch.receive(").removesuffix(b");\n"))


def unpacked(packed):
    numbers = []
    for leading, last in re.findall(f"([{re.escape(LEADING)}]*)(.)", packed):
        higher = 0
        for digit in leading:
            higher = higher * len(LEADING) + LEADING.index(digit) + 1
        numbers.append(higher * len(LAST) + LAST.index(last))
    return numbers


def hits_in(content, language="en"):
    """Each with its `url`, `title` and `text`, and what it says of them in one language."""
    file = data_in(content)
    for text, fragment, number, *names in file["hits"]:
        page, title, *places = (file["names"][name] for name in names)
        described = file["descriptions"][number]
        where = dict(zip(described, places, strict=False)).get(language, "")
        hit = {"url": page + fragment, "title": title, "text": text, "where": where}
        yield hit | {"badge": None, "warnings": []} | described[language]
