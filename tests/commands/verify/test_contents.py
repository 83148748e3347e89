"""`verify` holds the bundle's sentences to its text, and its digests to the site's files."""

import pytest

from helpers.editions import (
    CHAPTER,
    DATASET,
    SETTINGS,
    TABLE,
    add_to_chapter,
    drawing,
    picture,
)
from helpers.tampering import Forgery, problems

NAME = CHAPTER.removesuffix(".md")


@pytest.fixture
def forgery(vault, tmp_path):
    vault.write(SETTINGS, "sources: full")
    vault.write("a.svg", drawing(1))
    vault.write("b.png", picture(1))
    vault.write(DATASET, vault.read(DATASET).replace("\n", "\r\n"))
    table = TABLE.replace("open", r"a \| b")
    add_to_chapter(
        vault, f"![](../a.svg)\n\n![B](../b.png)\n\nSo ~~it was. It is~~ not.\n\n{table}"
    )
    return Forgery(vault.build(), tmp_path / "site")


def faults(forgery):
    return " ".join(message for _, _, message in problems(forgery.seal()))


def test_a_sound_site_passes(forgery):
    assert faults(forgery) == ""


SENTENCES = {
    "in no sentence": lambda own: own.pop(2),
    "out of order": lambda own: own.insert(2, own[1]),
    "not at that place": lambda own: own[2].update(text="We looked away."),
    "not made from its words": lambda own: own[2].update(id="s_0123456789"),
    "lacks the words of": lambda own: own[2].update(markers=own[3].pop("markers")),
    "has no sentence for": lambda own: own[3].pop("markers"),
    "cells are not its words": lambda own: next(s for s in own if "cells" in s)["cells"].pop(),
}


@pytest.mark.parametrize("fault", SENTENCES)
def test_a_false_sentence_fails(forgery, fault):
    forgery.edit_bundle(lambda _, nodes: SENTENCES[fault](nodes[NAME]["sentences"]))
    assert fault in faults(forgery)


@pytest.mark.parametrize(
    "pattern", ["files/data/*/*", "files/images/*/*.png", "files/images/*/*.svg"]
)
def test_an_exchanged_file_fails(forgery, pattern):
    [file] = forgery.site.glob(pattern)
    file.write_bytes(picture(2))
    assert "that the bundle" in faults(forgery)


def test_an_exchanged_script_fails(forgery):
    forgery.edit("sources/data/readings.html", "import csv", "AAAA")
    assert "lacks a picture or a script" in faults(forgery)
