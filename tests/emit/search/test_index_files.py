import os
import random
import subprocess
import sys
from collections import Counter
from itertools import accumulate, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lunr.stemmer import PorterStemmer

from anchorpress.emit.search import files
from anchorpress.emit.search.files import index_files
from anchorpress.emit.search.hits import BLOCK_END, Description, Entry
from anchorpress.emit.search.numbers import packed
from anchorpress.emit.search.porter import _STEPS, porter_stem
from anchorpress.emit.search.words import Word, _words, plain_word, stem, words, words_in

from helpers.search_index import data_in, unpacked


def entry(text, title=""):
    return Entry("a.html", title, text, {"en": Description("Passage")}, where=("Context",))


def postings(index):
    shards = [data_in(content) for path, content in index.items() if "/words/" in path]
    return {
        word: list(accumulate(unpacked(gaps)))
        for shard in shards
        for word, gaps in zip(shard["words"], shard["gaps"], strict=True)
    }


@pytest.fixture
def corpus(monkeypatch):
    monkeypatch.setattr(files, "_SHARD_WEIGHT", 200)
    choose = random.Random(1).choices
    vocabulary = ["".join(choose("abeз1水𠀀ｚ𐐨", k=5)) for _ in range(500)]
    return [entry(" ".join(choose(vocabulary, k=12))) for _ in range(400)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("WHO,", ["who"]),
        ("Cafe\u0301 CAFÉ", ["cafe", "cafe"]),
        ("Maßstäbe", ["massstabe", "massstaebe"]),
        ("Was\u00adser™", ["wasser"]),
        ("doi:10.1/x", ["doi", "10.1", "10", "1", "x"]),
        ("1,200.", ["1.200", "1200", "1", "200"]),
        ("1\u202f200 1'200", ["1.200", "1200", "1", "200"] * 2),
        ("2024\u00a0150 7 000", ["2024", "150", "7", "000"]),
        ("水質abc", ["水", "水質", "質", "abc"]),
        ("पानी", ["पानी"]),
        ("— ...", []),
        ("x" * 100, ["x" * 64]),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


def test_stems_join_forms_but_not_short_unrelated_words():
    assert stem("readings") == stem("reading") == "read"
    assert stem("one") != stem("on")


def test_stems_are_those_of_lunr():
    endings = ["", "s", "ies", "sses", "ed", "eed", "ing", "y", "ly", "e", "ll"]
    suffixes = ["", "y", "ity", *(suffix for _, own, _ in _STEPS for suffix in own)]
    roots = ["".join(letters) for n in range(3) for letters in product("aytsw", repeat=n)]
    roots += ["hop", "hopp", "fall", "fizz", "control", "adopt", "gener", "toy", "syzyg", "agre"]
    every = {"".join(parts) for parts in product(roots, suffixes, endings)} - {""}
    theirs = PorterStemmer().stem
    assert [word for word in every if "yy" not in word and porter_stem(word) != theirs(word)] == []


@given(st.text("aZ019.,-'_(/“’…—", max_size=12) | st.text(st.characters(max_codepoint=127)))
def test_the_short_ways_to_a_word_agree_with_the_long_one(text):
    assert words_in(text) == [*_words(text)]
    if word := plain_word(text):
        assert words_in(text) == [Word((word,))]


@given(st.lists(st.integers(0, 100) | st.integers(0, 2**32)))
def test_numbers_are_read_back(numbers):
    assert unpacked(packed(numbers)) == numbers


def test_no_entries():
    assert data_in(dict(index_files([]))["search/index.js"])["entries"] == 0


def test_postings_are_raw_counts_and_context_is_not_indexed():
    index = dict(index_files([entry("lead"), entry("lead, lead pipe", title="Pipe")]))
    assert postings(index) == {"lead": [1, 12, 12], "pipe": [10, 12]}


def test_places_count_words_and_leave_a_gap_between_blocks():
    index = dict(index_files([entry(f"Lead-free, 3.5 — für{BLOCK_END}lead", title="Lead")]))
    (places,) = (data_in(content) for path, content in index.items() if "/places/" in path)
    places = dict(zip(postings(index), map(unpacked, places), strict=True))
    expected = {"lead": [1, 1, 6], "free": [2], "3.5": [3], "fur": [4], "fuer": [4]}
    assert places == expected | {"3": [0], "5": [0]}


def test_places_go_on_in_a_long_text():
    index = dict(index_files([entry("a " * 5000)]))
    (places,) = (data_in(content) for path, content in index.items() if "/places/" in path)
    assert unpacked(places[0]) == [*range(1, 5001)]


def test_words_stay_readable_and_markup_does_not():
    index = dict(index_files([entry("Вода measurements 수질 </script>")]))
    (shard,) = (content.decode() for path, content in index.items() if "/words/" in path)
    assert all(f'"{word}"' in shard for word in ("вода", "measurements", "수질"))
    assert not any(b"<" in content for content in index.values())


def test_every_word_is_in_the_shard_that_its_prefix_names(corpus):
    index = dict(index_files(corpus))
    shards = data_in(index["search/index.js"])["shards"]
    assert len(shards) > 20
    for _, name, _ in shards:
        for word in data_in(index[f"search/words/{name}.js"])["words"]:
            assert max(shard for shard in shards if shard[0] <= word)[1] == name
    expected = Counter(word for item in corpus for word in words(item.text))
    assert {word: len(found) for word, found in postings(index).items()} == expected


def test_an_edit_changes_few_files(corpus):
    before = dict(index_files(corpus))
    corpus[7] = entry(corpus[7].text + " 1")
    changed = [path for path, content in index_files(corpus) if before.get(path) != content]
    assert [path.split("/")[1] for path in changed] == ["hits", "words", "places", "index.js"]


def test_folders_stay_small(monkeypatch):
    monkeypatch.setattr(files, "_HITS_PER_FILE", 1)
    folders = Counter(path.rpartition("/")[0] for path, _ in index_files([entry("a")] * 10_001))
    assert max(folders.values()) == 1000


def test_same_bytes_under_any_hash_seed():
    program = (
        "from anchorpress.emit.search.files import *; print(list(index_files("
        "[Entry('u', 'Größe über', 'reads reading 水質 1,200 a b c d', {})])))"
    )
    command = [sys.executable, "-c", program]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second
