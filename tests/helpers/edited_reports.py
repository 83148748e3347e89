"""Random chapters and random edits to them, with an oracle that knows which sentence is which."""

import itertools
import random
from dataclasses import dataclass, field

from helpers.reviewing import LOG

_CHECKS = "checked:\n  validation: 2026-02-02\n  machine-review: 2026-02-02\n"
_DATES = "created: 2026-01-05\nupdated: 2026-01-05\n"
_SYLLABLES = [consonant + vowel for consonant in "bdklmnprstv" for vowel in "aeiou"]


@dataclass(eq=False)
class Sentence:
    name: str
    words: list[str]
    cites: tuple[int, ...]  # by number. Sentences that cite the same share a footnote.
    row: str = ""  # the label of its row, if it is a table's cell
    edits: set[str] = field(default_factory=set)

    @property
    def reading(self):
        return self.words, self.cites, self.row


class Report:
    """Two chapters with assertions of their own, so that one vault can hold many reports."""

    def __init__(self, seed):
        self.seed, self._random, self._numbers = seed, random.Random(seed), itertools.count()
        self.assertions = [f"30_assertions/r{seed}-claim-{number}" for number in range(5)]
        self._claims = [" ".join(self._words()) for _ in self.assertions]
        self.chapters = {
            f"40_output/r{seed}-{name}": [self._sentence() for _ in range(8)] for name in "ab"
        }
        for _ in range(2):
            self._put(self._like(self._random.choice(self.sentences())))
        self.renamed = {}  # by a note's former name
        self._written, self._before, self._had_twins = set(), {}, set()

    def sentences(self):
        return [sentence for chapter in self.chapters.values() for sentence in chapter]

    def twins(self, sentence):
        return [s for s in self.sentences() if s is not sentence and s.reading == sentence.reading]

    def chapter_of(self, sentence):
        return next(name for name, own in self.chapters.items() if sentence in own)

    def _chapter_before(self, sentence):
        """All that its chapter had before the edits."""
        former = {new: old for old, new in self.renamed.items()}
        return self._before[former.get(name := self.chapter_of(sentence), name)]

    def stayed(self, sentence):
        """Whether it is in the chapter that it was in."""
        return sentence in self._chapter_before(sentence)

    def is_plainly_reworded(self, sentence):
        """Whether it is in its place, and nothing else on its evidence changed in its chapter."""
        if sentence.edits != {"reword"} or sentence in self._had_twins:
            return False
        then, now = self._chapter_before(sentence), self.chapters[self.chapter_of(sentence)]
        rivals = [s for s in {*then, *now} - {sentence} if set(s.cites) & set(sentence.cites)]
        quiet = all(s.edits <= {"spared"} for s in rivals)
        return quiet and then.index(sentence) == now.index(sentence)

    def edit(self, count):
        """Some edits together give the very text that others would, and no one could tell.

        So a sentence is edited once, and only one of identical sentences is.
        """
        self._before = {name: list(own) for name, own in self.chapters.items()}
        self._had_twins = {sentence for sentence in self.sentences() if self.twins(sentence)}
        kinds = ["reword"] * 3 + ["move"] * 3 + ["rewrite", "delete", "insert", "copy", "imitate"]
        for kind in self._random.choices([*kinds, "rename_chapter", "rename_assertion"], k=count):
            sentence = self._random.choice([s for s in self.sentences() if not s.edits])
            for twin in self.twins(sentence):
                twin.edits.add("twin")
            sentence.edits.add(kind if getattr(self, f"_{kind}")(sentence) else "spared")

    def _reword(self, sentence):
        if sentence.row and self._random.random() < 0.5:
            sentence.row = self._words()[0]
        else:
            sentence.words = self._varied(sentence.words)
        return True

    def _rewrite(self, sentence):
        sentence.words = self._words()
        return True

    def _delete(self, sentence):
        self.chapters[self.chapter_of(sentence)].remove(sentence)
        return True

    def _move(self, sentence):
        own = self.chapters[self.chapter_of(sentence)]
        # Of identical sentences side by side, either may be the one that moved.
        if any(
            t in own and abs(own.index(t) - own.index(sentence)) == 1 for t in self.twins(sentence)
        ):
            return False
        self._delete(sentence)
        self._put(sentence)
        return True

    def _insert(self, _):
        self._put(self._sentence(), "new")

    def _copy(self, sentence):
        self._put(self._like(sentence), "new")

    def _imitate(self, sentence):
        similar = self._like(sentence)
        similar.words = self._varied(similar.words)
        self._put(similar, "new")
        return self._random.random() < 0.5 and self._reword(sentence)

    def _rename_chapter(self, sentence):
        old = self.chapter_of(sentence)
        if old not in self.renamed.values():
            self.renamed[old] = f"{old}-renamed"
            self.chapters[self.renamed[old]] = self.chapters.pop(old)

    def _rename_assertion(self, sentence):
        self.assertions[sentence.cites[0]] += "-renamed"

    def _words(self):
        return ["".join(self._random.choices(_SYLLABLES, k=3)) for _ in range(6)]

    def _varied(self, words):
        place = self._random.randrange(len(words))
        return [*words[:place], self._words()[0], *words[place + 1 :]]

    def _name(self):
        return f"r{self.seed}s{next(self._numbers)}"

    def _sentence(self):
        cites = self._random.sample(range(len(self.assertions)), self._random.choice([1, 1, 1, 2]))
        row = self._words()[0] if self._random.random() < 0.2 else ""
        return Sentence(self._name(), self._words(), tuple(sorted(cites)), row)

    def _like(self, sentence):
        return Sentence(self._name(), *sentence.reading)

    def _put(self, sentence, *edits):
        sentence.edits.update(edits)
        chapter = self._random.choice(list(self.chapters.values()))
        chapter.insert(self._random.randint(0, len(chapter)), sentence)

    def write(self, vault):
        """A chapter keeps the check dates that were booked into it."""
        notes = dict(zip(self.assertions, map(self._assertion, self._claims), strict=True))
        former = {new: old for old, new in self.renamed.items()}
        for name, sentences in self.chapters.items():
            checks = _CHECKS
            if (old := former.get(name, name)) in self._written:
                checks = (
                    "checked:" + vault.read(f"{old}.md").split("checked:")[1].split("created")[0]
                )
            notes[name] = self._chapter(sentences, checks)
        for name in self._written - notes.keys():
            (vault.root / f"{name}.md").unlink()
        for name, text in notes.items():
            vault.write(f"{name}.md", text)
        self._written = set(notes)
        vault.write(f"30_assertions/MOC-Report{self.seed}.md", self._topic_map())

    def _topic_map(self):
        head = f"type: moc\ntopic: Report{self.seed}\n{_DATES}"
        return f"---\n{head}---\n\n# Topic\n\n" + "".join(f"- [[{n}]]\n" for n in self.assertions)

    def _chapter(self, sentences, checks):
        labels = {cites: n for n, cites in enumerate(dict.fromkeys(s.cites for s in sentences), 1)}
        blocks = []
        for sentence in sentences:
            text = f"{' '.join(sentence.words).capitalize()}.[^{labels[sentence.cites]}]"
            table = f"| Site | Finding |\n|---|---|\n| {sentence.row} | {text} |"
            blocks.append(table if sentence.row else text)
        links = [f"[[{name}]]" for name in self.assertions]
        for cites, label in labels.items():
            blocks.append(f"[^{label}]: Grounded in {' and '.join(links[n] for n in cites)}.")
        cited = [links[number] for number in sorted({n for cites in labels for n in cites})]
        status = "verified" if "verification" in checks else "validated"
        head = f"type: chapter\nstatus: {status}\nassertions: {cited}\nposits: 0\n{checks}{_DATES}"
        return f"---\n{head}---\n\n# Findings\n\n" + "\n\n".join(blocks) + "\n"

    def _assertion(self, claim):
        links = f'topics: ["[[Report{self.seed}]]"]\ngrounding: ["[[{LOG}#^s1]]"]\n'
        status = f"status: verified\n{_CHECKS}  verification: 2026-02-02\n"
        return f"---\ntype: assertion\n{links}{status}{_DATES}---\n\n# {claim}\n"
