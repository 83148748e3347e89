import json
import os
import random
import subprocess
import sys
from collections import Counter
from itertools import accumulate

import pytest

from anchorpress.emit.search import files
from anchorpress.emit.search.files import index_files
from anchorpress.emit.search.hits import BLOCK_END, Description, Entry
from anchorpress.emit.search.words import stem, words


def entry(text, title=""):
    return Entry("a.html", title, text, {"en": Description("Passage", "Context")})


def data(content):
    return json.loads(content.removeprefix(b"anchorpressSearch.receive(").removesuffix(b");\n"))


def postings(index):
    shards = [data(content) for path, content in index.items() if "/words/" in path]
    return {w: list(accumulate(gaps)) for shard in shards for w, gaps in shard["words"].items()}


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


def test_no_entries():
    assert data(dict(index_files([]))["search/index.js"])["entries"] == 0


def test_postings_are_raw_counts_and_context_is_not_indexed():
    index = dict(index_files([entry("lead"), entry("lead, lead pipe", title="Pipe")]))
    assert postings(index) == {"lead": [1, 12, 12], "pipe": [10, 12]}


def test_places_count_words_and_leave_a_gap_between_blocks():
    index = dict(index_files([entry(f"Lead-free, 3.5 — für{BLOCK_END}lead", title="Lead")]))
    (places,) = (data(content) for path, content in index.items() if "/places/" in path)
    expected = {"lead": [1, 1, 6], "free": [2], "3.5": [3], "fur": [4], "fuer": [4]}
    assert places == expected | {"3": [0], "5": [0]}


def test_words_stay_readable_and_markup_does_not():
    index = dict(index_files([entry("Вода measurements 수질 </script>")]))
    (shard,) = (content.decode() for path, content in index.items() if "/words/" in path)
    assert all(f'"{word}"' in shard for word in ("вода", "measurements", "수질"))
    assert not any(b"<" in content for content in index.values())


def test_every_word_is_in_the_shard_that_its_prefix_names(corpus):
    index = dict(index_files(corpus))
    shards = data(index["search/index.js"])["shards"]
    assert len(shards) > 20
    for _, name, _ in shards:
        for word in data(index[f"search/words/{name}.js"])["words"]:
            assert max(shard for shard in shards if shard[0] <= word)[1] == name
    expected = Counter(word for item in corpus for word in words(item.text))
    assert {word: len(found) for word, found in postings(index).items()} == expected


def test_an_edit_changes_few_files(corpus):
    before = dict(index_files(corpus))
    corpus[7] = entry(corpus[7].text + " 1")
    changed = [path for path, content in index_files(corpus) if before.get(path) != content]
    assert [path.split("/")[1] for path in changed] == ["words", "places", "hits", "index.js"]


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
