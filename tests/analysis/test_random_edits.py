"""After any edits to published content, the changes listed are exactly those that were made."""

import random
import shutil
from collections import Counter
from dataclasses import dataclass, field

import pytest

from anchorpress.emit.bundle import build_id
from anchorpress.project.options import BuildOptions

from helpers.editions import CHAPTER, DATASET, SCRIPT, SETTINGS, drawing, picture
from helpers.vaults import SMALL, make_edition

pytestmark = pytest.mark.slow


@dataclass(eq=False)
class Sentence:
    words: list[str]
    note: str = ""
    stressed: bool = False
    address: str = ""

    @property
    def text(self):
        return " ".join(self.words).capitalize() + "."

    @property
    def markdown(self):
        first, second, *rest = self.text.split()
        first = f"**{first}**" if self.stressed else first
        second = f"[{second}]({self.address})" if self.address else second
        return " ".join([first, second, *rest]) + self.note


@dataclass
class Chapter:
    name: str
    heading: list[str]
    sentences: list[Sentence]
    rows: list[list[str]]
    chart: int = 1
    untouched: list[Sentence] = field(default_factory=list)


class Report:
    """Each edit changes what no other has, and returns what must be said of it."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.chapters = [self._chapter(name) for name in "abc"]
        self.settings = {"title": "Audit", "publisher": "Works", "description": "On water."}
        self.data, self.logo, self.comment = [180, 130], 1, ""
        self.done = set()

    def _words(self, count):
        """Few enough that sentences have words in common."""
        syllables = ["ba", "de", "ki", "lo", "mu", "ra", "su", "te"]
        return ["".join(self.random.choices(syllables, k=2)) + "n" for _ in range(count)]

    def _sentence(self):
        note = self.random.choice(["", "", "[^1]", "[^4]"])
        return Sentence(
            self._words(self.random.randint(8, 12)), note, address="https://a.example/" * (not note)
        )

    def _chapter(self, name):
        sentences = [self._sentence() for _ in range(14)]
        # Evidence is published only while something cites it.
        sentences[0].note, sentences[2].note = "[^1]", "[^2]"
        rows = [[f"{name}{row}", *map(str, self.random.choices(range(5), k=2))] for row in "xyz"]
        # Every other one, so that an edit has a neighbour that shows where it is.
        return Chapter(name, self._words(3), sentences, rows, untouched=sentences[1:-1:2])

    def write(self, vault):
        head, _, rest = (SMALL / CHAPTER).read_text("utf-8").partition("# Findings")
        shutil.rmtree(vault.root / "40_output")
        for chapter in self.chapters:
            rows = [["Site", "Was", "Is"], ["---"] * 3, *chapter.rows]
            blocks = [
                f"# Chapter {chapter.name}",
                f"## {' '.join(chapter.heading)}",
                " ".join(sentence.markdown for sentence in chapter.sentences),
                "\n".join(f"| {' | '.join(row)} |" for row in rows),
                f"![Chart {chapter.name}](../{chapter.name}.svg)",
                rest[rest.index("[^1]:") :],
            ]
            vault.write(f"40_output/{chapter.name}.md", head + "\n\n".join(blocks))
            vault.write(f"{chapter.name}.svg", drawing(f"{chapter.chart}{ord(chapter.name[0])}"))
        order = ", ".join(f"40_output/{chapter.name}" for chapter in self.chapters)
        settings = self.settings | {"sources": "full", "logo": "logo.png", "chapters": f"[{order}]"}
        vault.write(SETTINGS, "".join(f"{key}: {value}\n" for key, value in settings.items()))
        vault.write("logo.png", picture(self.logo))
        vault.write(DATASET, "site,m3\nnorth,{}\nsouth,{}\n".format(*self.data))
        vault.write(SCRIPT, (SMALL / SCRIPT).read_text("utf-8") + self.comment)

    def edit(self):
        chapter = self.random.choice(self.chapters)
        if self.random.random() < 0.6 and chapter.untouched:
            sentence = chapter.untouched.pop(self.random.randrange(len(chapter.untouched)))
            return self._edit_sentence(chapter, sentence)
        what = self.random.choice(
            [*self.settings, *["cell", "heading", "chart", "order", "logo", "dataset", "script"]]
        )
        key = what, what in ("cell", "heading", "chart") and chapter.name
        if key in self.done:
            return None
        self.done.add(key)
        return self._edit_other(chapter, what)

    def next_edition(self):
        """Sentences are edited again and again. Either half of a split would be a right answer."""
        for chapter in self.chapters:
            for sentence in self.random.sample(chapter.sentences[1:-1:2], 3):
                self._edit_sentence(chapter, sentence, splits=False)
        self.random.choice(self.chapters).name += "x"

    def _edit_sentence(self, chapter, sentence, *, splits=True):
        place, old = chapter.sentences.index(sentence), sentence.text
        events = ["added", "removed", "reworded", "moved", "formatting"]
        events += {
            "": ["footnote-gained", "link", *["split"] * splits],
            "[^1]": ["footnote-lost", "now-posit", "re-anchored"],
            "[^2]": ["footnote-lost"],
            "[^4]": ["now-cited", "footnote-lost"],
        }[sentence.note]
        match event := self.random.choice(events):
            case "added":
                chapter.sentences.insert(place, sentence := self._sentence())
                sentence.note = ""
            case "removed":
                chapter.sentences.remove(sentence)
                return event, chapter.sentences[place - 1].text
            case "reworded":
                sentence.words[self.random.randrange(2, 8)] = "changed"
                return event, sentence.text, old
            case "split":
                rest = Sentence(sentence.words[4:])
                del sentence.words[4:]
                chapter.sentences.insert(place + 1, rest)
                return event, f"{sentence.text} {rest.text}", old
            case "moved":
                chapter.sentences.remove(sentence)
                self.random.choice([c for c in self.chapters if c is not chapter]).sentences.append(
                    sentence
                )
            case "formatting":
                sentence.stressed = True
            case "link":
                sentence.address = f"{sentence.address or 'https://a.example/'}other"
            case _:
                notes = {"footnote-lost": "", "now-posit": "[^4]", "re-anchored": "[^2]"}
                sentence.note = notes.get(event, "[^1]")
        return event, sentence.text

    def _edit_other(self, chapter, what):
        match what:
            case "cell":
                row, column = self.random.choice(chapter.rows), self.random.choice([1, 2])
                old, row[column] = row[column], "7"
                return "cells", row[0], ["Was", "Is"][column - 1], old, "7"
            case "heading":
                old = " ".join(chapter.heading)
                chapter.heading.append("anew")
                return "reworded", f"{old} anew", old
            case "chart":
                chapter.chart += 1
                return "picture", f"Chart {chapter.name}"
            case "order":
                self.chapters.append(self.chapters.pop(0))
            case "logo":
                self.logo += 1
            case "dataset":
                self.data[1] = 131
                return what, "south", "m3", "130", "131"
            case "script":
                self.comment = "# Checked.\n"
            case _:
                self.settings[what] += " anew"
        return (what,)


def places(report, edition):
    """The address of each of the report's sentences."""
    ids = {(s.chapter, s.text): s.id for own in edition.sentences.values() for s in own}
    return {
        sentence: (chapter, ids[chapter, sentence.text])
        for own in report.chapters
        for sentence in own.sentences
        for chapter in [f"40_output/{own.name}"]
    }


def listed(edition):
    texts = {(s.chapter, s.id): s.text for own in edition.sentences.values() for s in own}

    def cells(change):
        return [value for c in change.cells for value in (c.row, c.column, c.old, c.new)]

    for each in edition.changes.corrections:
        if each.cells:
            yield *each.events, *cells(each)
        elif each.old:
            yield *each.events, each.new, each.old
        else:
            yield from ((*each.events, texts[each.chapter, name]) for name in each.sentences)
    yield from ((entry.field, *cells(entry)) for entry in edition.changes.entries)


@pytest.mark.parametrize("seed", range(20))
def test_every_edit_is_listed_and_no_other(vault, seed):
    report = Report(seed)
    report.write(vault)
    earlier = vault.build("--draft", "--no-computations")
    before = build_id(make_edition(vault.root, BuildOptions(draft=True, computations=False)))
    made = [edit for _ in range(seed % 10) if (edit := report.edit())]
    report.write(vault)
    edition = make_edition(vault.root, BuildOptions(draft=True, computations=False, since=earlier))
    assert Counter(listed(edition)) == Counter(made)
    assert (build_id(edition) != before) == bool(made)


@pytest.mark.parametrize("seed", range(3))
def test_every_link_of_every_edition_leads_to_its_sentence(vault, seed):
    report, cited, since = Report(seed), [], None
    for _ in range(5):
        report.write(vault)
        edition = make_edition(
            vault.root, BuildOptions(draft=True, computations=False, since=since)
        )
        now = places(report, edition)
        links = edition.changes.old_links.links if since else ()
        leads = {(each.path, each.fragment): (each.chapter, each.sentence) for each in links}
        leads |= {(edition.addresses.path(place[0]), place[1]): place for place in now.values()}
        cited += [(s, edition.addresses.path(chapter), name) for s, (chapter, name) in now.items()]
        for sentence, path, name in cited:
            assert leads[path, name] == now.get(sentence, (None, "")), sentence.text
        since = vault.build("--draft", "--no-computations", *(("--since", since) if since else ()))
        report.next_edition()
