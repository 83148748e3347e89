"""Write the files of the search index, which theme/assets/js/search-index.js reads.

    search/index.js            the prefix at which each word shard starts, and the sizes
    search/words/*/<key>.js    the postings of a range of words, and the words of each stem in it
    search/hits/*/<n>.js       what a hit displays, for a run of entries

Whole words are stored, not only stems, so that every prefix of a word finds it.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import accumulate, chain
from operator import sub
from os.path import commonprefix

import msgspec

from anchorpress.emit.search.entries import Entry
from anchorpress.emit.search.postings import FIELDS, postings_by_word
from anchorpress.emit.search.words import stem

_HITS_PER_FILE = 64
_FILES_PER_FOLDER = 1000
# In postings, at about four bytes each. A single word may outweigh it.
_SHARD_WEIGHT = 16_000
_WORD_WEIGHT = 6


def index_files(entries: Sequence[Entry]) -> Iterator[tuple[str, bytes]]:
    """Each file of the index, with its path from the site root."""
    edition = sha256()
    shards: list[tuple[str, str, int]] = []
    for prefix, content in _word_shards(entries):
        key = sha256(prefix.encode()).hexdigest()[:12]
        name = f"words/{key[0]}/{key[1:]}"
        shards.append((prefix, name, len(content)))
        yield f"search/{name}.js", content
    for number, start in enumerate(range(0, len(entries), _HITS_PER_FILE)):
        content = _script(
            list(map(msgspec.structs.astuple, entries[start : start + _HITS_PER_FILE]))
        )
        edition.update(content)
        yield f"search/hits/{number // _FILES_PER_FOLDER}/{number}.js", content
    contents = {
        # Goes into each shard's address, so that a browser's cache cannot mix two editions.
        "edition": edition.hexdigest()[:12],
        "entries": len(entries),
        "fields": FIELDS,
        "hitsPerFile": _HITS_PER_FILE,
        "filesPerFolder": _FILES_PER_FOLDER,
        "shards": shards,
    }
    yield "search/index.js", _script(contents)


def _word_shards(entries: Sequence[Entry]) -> Iterator[tuple[str, bytes]]:
    postings = postings_by_word(entries)
    words = sorted(postings)
    weights = [0, *accumulate(len(postings[word]) + _WORD_WEIGHT for word in words)]
    ranges = _split(words, weights)
    prefixes = [prefix for prefix, _, _ in ranges]

    forms: list[dict[str, list[str]]] = [{} for _ in ranges]
    for word in words:
        if (root := stem(word)) != word:
            forms[bisect_right(prefixes, root) - 1].setdefault(root, []).append(word)

    for (prefix, start, end), stems in zip(ranges, forms, strict=True):
        gaps = {word: _gaps(postings.pop(word)) for word in words[start:end]}
        yield prefix, _script({"words": gaps, "stems": stems})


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


def _gaps(ascending: Sequence[int]) -> list[int]:
    return list(map(sub, ascending, chain((0,), ascending)))


def _script(data: object) -> bytes:
    # With "<" escaped, no host or tool can mistake the file for HTML.
    return b"anchorpressSearch.receive(%b);\n" % msgspec.json.encode(data).replace(b"<", b"\\u003c")
