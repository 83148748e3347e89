"""Write the files of the search index, which theme/assets/js/search-index.js reads.

    search/index.js            the prefix at which each word shard starts, and the sizes
    search/words/*/<key>.js    the postings of a range of words, and the words of each stem in it
    search/places/*/<key>.js   the place of each of those postings, which only a phrase needs
    search/hits/*/<n>.js       what a hit displays, for a run of entries

Whole words are stored, not only stems, so that every prefix of a word finds it.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import accumulate, islice
from os.path import commonprefix

import msgspec

from anchorpress.emit.search.hits import Description, Entry
from anchorpress.emit.search.numbers import LAST, LEADING
from anchorpress.emit.search.postings import (
    FIELDS,
    Occurrences,
    Postings,
    packed_gaps,
    packed_places,
)
from anchorpress.emit.search.words import stem

_HITS_PER_FILE = 80
_FILES_PER_FOLDER = 1000
# In postings, at about two bytes each. A single word may outweigh it.
_SHARD_WEIGHT = 24_000
_WORD_WEIGHT = 6


def index_files(entries: Iterable[Entry]) -> Iterator[tuple[str, bytes]]:
    """Each file of the index, with its path from the site root. The report's entries lead."""
    edition, postings, remaining = sha256(), Postings(), iter(entries)
    total = in_report = 0
    while run := list(islice(remaining, _HITS_PER_FILE)):
        number, content = total // _HITS_PER_FILE, _hits(run)
        edition.update(content)
        yield f"search/hits/{number // _FILES_PER_FOLDER}/{number}.js", content
        for entry in run:
            postings.add(total, entry)
            total += 1
            in_report += entry.in_report
    occurrences = postings.occurrences
    del postings
    shards: list[tuple[str, str, int]] = []
    for prefix, words, places in _word_shards(occurrences):
        key = sha256(prefix.encode()).hexdigest()[:12]
        name = f"{key[0]}/{key[1:]}"
        shards.append((prefix, name, len(words)))
        yield f"search/words/{name}.js", words
        yield f"search/places/{name}.js", places
    contents = {
        # Goes into each shard's address, so that a browser's cache cannot mix two editions.
        "edition": edition.hexdigest()[:12],
        "entries": total,
        "inReport": in_report,
        "fields": FIELDS,
        "digits": (LEADING, LAST),
        "hitsPerFile": _HITS_PER_FILE,
        "filesPerFolder": _FILES_PER_FOLDER,
        "shards": shards,
    }
    yield "search/index.js", _script(contents)


def _hits(entries: Sequence[Entry]) -> bytes:
    """Neighbours share pages, names and descriptions, so each gives those by a number."""
    names: dict[str, int] = {}
    kinds: dict[tuple[tuple[str, Description], ...], int] = {}
    hits = []
    for entry in entries:
        page, mark, fragment = entry.url.partition("#")
        kind = kinds.setdefault(tuple(entry.descriptions.items()), len(kinds))
        named = [names.setdefault(name, len(names)) for name in (page, entry.title, *entry.where)]
        hits.append((entry.text, mark + fragment, kind, *named))
    return _script({"hits": hits, "names": [*names], "descriptions": [*map(dict, kinds)]})


def _word_shards(postings: dict[str, Occurrences]) -> Iterator[tuple[str, bytes, bytes]]:
    words = sorted(postings)
    weights = [0, *accumulate(len(postings[word]) // 2 + _WORD_WEIGHT for word in words)]
    ranges = _split(words, weights)
    prefixes = [prefix for prefix, _, _ in ranges]

    forms: list[dict[str, list[str]]] = [{} for _ in ranges]
    for word in words:
        if (root := stem(word)) != word:
            forms[bisect_right(prefixes, root) - 1].setdefault(root, []).append(word)

    for (prefix, start, end), stems in zip(ranges, forms, strict=True):
        own = [*map(postings.pop, words[start:end])]
        shard = {"words": words[start:end], "gaps": [*map(packed_gaps, own)], "stems": stems}
        yield prefix, _script(shard), _script([*map(packed_places, own)])


def _split(words: list[str], weights: list[int]) -> list[tuple[str, int, int]]:
    """Ranges of the sorted words, each with the prefix at which it starts.

    A heavy range is cut at the first bit in which its words differ, not at its middle, so that
    an edit moves no boundary elsewhere.
    """
    ranges = []
    pending = [("", 0, len(words))]
    while pending:
        prefix, start, end = pending.pop()
        if end - start < 2 or weights[end] - weights[start] <= _SHARD_WEIGHT:
            ranges.append((prefix, start, end))
            continue
        first, last = words[start], words[end - 1]
        shared = commonprefix([first, last])  # noqa: RUF071 - words, not paths
        low, high = ord(first[len(shared) :][:1] or "\0"), ord(last[len(shared)])
        bit = (low ^ high).bit_length() - 1
        cut = shared + chr(high >> bit << bit)
        middle = bisect_left(words, cut, start, end)
        pending += [(cut, middle, end), (prefix, start, middle)]
    return ranges


def _script(data: object) -> bytes:
    # With "<" escaped, no host or tool can mistake the file for HTML.
    return b"anchorpressSearch.receive(%b);\n" % msgspec.json.encode(data).replace(b"<", b"\\u003c")
