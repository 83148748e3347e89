"""A vault drawn from a seed, with a marker word in every place that can hold text.

Each word is planted together with whether the build may show it. That is worked out here from the
rules in docs/disclosure.md, and shares no code with the gate. How a comment, a footnote, an embed
or a key is written is drawn by chance, from the ways in `helpers.habits`.
"""

import json
import random
from dataclasses import dataclass

import yaml

from helpers import habits
from helpers.leaks import marker

KINDS = ("document", "data", "publication")
LEVELS = ("none", "cited", "full")
SOURCE_GUARDS = ("open", "confidential", "released", "restricted", "withdrawn", "unreadable")
SOURCE_GUARDS += ("unpublished",)
NOTE_GUARDS = ("open", "open", "open", "open", "restricted", "withdrawn", "unpublished")
CHECKED = {"validation": "2026-02-02", "machine-review": "2026-02-02"}
BOARD = {"audience": ["board"]}


@dataclass
class Setting:
    """How the whole vault is built."""

    sources: str | None = None
    audience: str | None = None
    chapters: bool = False
    floor: bool = False
    draft: bool = False
    only: tuple[str, ...] = KINDS  # the kinds of source

    @property
    def flags(self):
        audience = ["--audience", self.audience] if self.audience else []
        return [*audience, *["--min-status", "validated"] * self.floor, *["--draft"] * self.draft]


@dataclass
class Chain:
    """A source with its distillate, an assertion on it, a chapter, and one for the board alone."""

    name: str
    kind: str
    source: str
    level: str | None
    assertion: str
    chapter: str
    validated: bool
    selected: bool
    retracted: bool  # the second of the two cited statements is withdrawn


def draw_chains(seed, setting):
    """Every kind of source under every guard, with all else by chance."""
    chance, chains = random.Random(seed), []
    for kind in setting.only:
        for guard in SOURCE_GUARDS:
            if guard == "unreadable" and not (setting.draft and kind == "document"):
                continue
            assertion, chapter = chance.choices(NOTE_GUARDS, k=2)
            chain = Chain(
                name=f"{kind}-{len(chains)}",
                kind=kind,
                source=guard,
                level=chance.choice((None, *LEVELS)),
                assertion=assertion,
                chapter=assertion if assertion in ("restricted", "unpublished") else chapter,
                validated=chance.random() < 0.8,
                selected=chance.random() < 0.7 or not chains,
                retracted=chance.random() < 0.3,
            )
            chains.append(chain)
    return chains


class Planted:
    """Writes the vault. `revision` changes the text of every restricted note, and nothing else."""

    def __init__(self, vault, seed, setting, revision=0):
        self.vault, self.setting, self.revision = vault, setting, revision
        self.shown, self.private = {}, {}  # marker → the place where it stands
        self.settings = {"audiences": {"board": "The board", "staff": "The staff"}, "allow": []}
        self.settings |= {"disclose": {}, "release": []}
        self.ledger, self.library, self.reviews, self.topic, self.term = [], [], [], [], []
        self.partial = setting.chapters or setting.floor
        self.chance, self.writers = random.Random(f"habits {seed}"), []
        for chain in self.chains(seed):
            self.writers.append(_ChainWriter(self, chain))
            self.writers[-1].write()
        self._shared_notes()
        self._other_files()

    def chains(self, seed):
        return draw_chains(seed, self.setting)

    def word(self, place, shown):
        """`shown` is None where the rules leave it open."""
        word = marker(place)
        if shown is not None:
            (self.shown if shown else self.private)[word] = place
        return word

    def note(self, name, fields, body, *, unreadable=False):
        fields = {**fields, "created": "2026-01-05", "updated": "2026-01-05"}
        remark = f"# {self.word(f'{name}: YAML comment', False)}\n" + "broken: [\n" * unreadable
        self.vault.write(f"{name}.md", f"---\n{remark}{yaml.safe_dump(fields)}---\n\n{body}\n")

    def image(self, place, shown):
        """An embedded picture, with words in its content and in the name of its file."""
        return f"![[{self.image_file(place, shown)}]]"

    def image_file(self, place, shown):
        suffix = "svg" if marker(place)[-1] < "m" else "png"
        path = f"attachments/{self.word(f'{place}: image name', None if shown else False)}.{suffix}"
        words, camera = self.word(f"{place}: image", shown), self.word(f"{place}: camera", False)
        content = f"<!-- {camera} --><text>{words}</text>"
        self.vault.write(path, f'<svg xmlns="http://www.w3.org/2000/svg">{content}</svg>')
        return path

    def photograph(self, place, shown):
        """Its pixels cannot be searched for, so its colour profile stands for them."""
        path = f"attachments/{marker(place)}.jpg"
        words, camera = self.word(f"{place}: profile", shown), self.word(f"{place}: camera", False)
        self.vault.write(path, habits.photograph("JPEG", camera, icc_profile=words.encode()))
        return path

    def _shared_notes(self):
        whole = not self.partial
        topic = f"# MOC: Water\n\n{self.word('topic: text', whole)}\n\n" + "\n".join(self.topic)
        self.note("30_assertions/MOC-Water", {"type": "moc", "topic": "Water"}, topic)
        term = f"# {self.word('term: title', whole)}\n\n" + "\n\n".join(self.term)
        self.note("glossary/term", {"type": "glossary", "term": "term"}, term)
        self.library.append({"id": "unused", "title": self.word("unused record", False)})
        self.vault.write("references/library.json", json.dumps(self.library))
        self.vault.write("checks/reviews.jsonl", "\n".join(map(json.dumps, self.reviews)))
        self.vault.write("takedowns.yml", yaml.safe_dump(self.ledger))
        if self.setting.sources:
            self.settings["sources"] = self.setting.sources
        remark = f"# {self.word('settings: comment', False)}\n"
        self.vault.write("anchorpress.yml", remark + yaml.safe_dump(self.settings))

    def _other_files(self):
        for path in (
            "00_sources/{}.pdf",
            "knowledge/{}.md",
            "attachments/{}.png",
            "10_markdown/data/{}.csv",
            "tools/analysis/{}.py",
            ".obsidian/{}.json",
            ".trash/{}.md",
            "{}.md",
        ):
            name = path.format(self.word(f"{path}: name", False))
            self.vault.write(name, f"{self.word(f'{path}: content', False)} {{{{to do}}}}")
        opening, comment = self.word("readme: opening", True), self.word("readme: comment", False)
        rest = self.word("readme: later section", False)
        self.vault.write("README.md", f"# Audit\n\n{opening} %%{comment}%%\n\n## Notes\n\n{rest}\n")


class _ChainWriter:
    def __init__(self, planted, chain):
        self.planted, self.chain = planted, chain
        setting, partial = planted.setting, planted.partial
        self.board = setting.audience == "board"
        self.level = chain.level or setting.sources or "cited"
        self.fails = setting.draft and chain.kind == "data" and chain.retracted

        guards = (chain.source, chain.assertion, chain.chapter)
        sound = "withdrawn" not in guards and not chain.retracted
        self.chapter_out = (
            self._admits(chain.chapter)
            and (chain.selected or not setting.chapters)
            and (not setting.floor or (chain.validated and sound))
        )
        cites = self.chapter_out and chain.chapter != "withdrawn"
        self.assertion_out = self._admits(chain.assertion) and (cites or not partial)
        self.boards_out = self.board and not partial
        self.distillate_out = self._admits(chain.source) and (self.assertion_out or not partial)
        self.source_out = self.distillate_out and chain.source != "unreadable"
        self.paraphrased = self.distillate_out and chain.source in (
            "open",
            "restricted",
            "released",
        )
        self.quotable = self.source_out and chain.source in ("open", "restricted")
        self.full = self.quotable and self.level == "full"

        folder = {"document": "documents", "data": "data", "publication": "publications"}[
            chain.kind
        ]
        stored = chain.kind != "publication"
        name = self._word("source: file name", self.source_out)
        self.source = f"10_markdown/{folder}/{name}" if stored else f"references/{name}"
        name = self._word("distillate: file name", self.distillate_out)
        self.distillate = f"20_distillates/{folder}/{name}"
        self.assertion = f"30_assertions/{self._word('assertion: file name', self.assertion_out)}"
        self.boards = f"30_assertions/{self._word('board assertion: file name', self.boards_out)}"
        self.chapter = f"40_output/{self._word('chapter: file name', self.chapter_out)}"

    def write(self):
        getattr(self, f"_{self.chain.kind}")()
        self._assertion()
        self._boards_assertion()
        self._chapter()
        self._settings()

    def _admits(self, guard):
        return guard != "unpublished" and (guard != "restricted" or self.board)

    def _key(self, guard):
        if guard == "unpublished":
            return self.planted.chance.choice(habits.PRIVACY_KEYS)
        return BOARD if guard == "restricted" else {}

    def _word(self, place, shown):
        return self.planted.word(f"{self.chain.name} {place}", shown)

    def _text(self, place, shown, guard):
        """Words that a later revision changes, in length and lines too, if they are restricted."""
        more = " revised" * self.planted.revision * (guard == "restricted")
        return self._word(place, shown) + more

    def _comments(self, place):
        """Paragraphs of their own, with public words between them."""
        ways = self.planted.chance.sample(habits.COMMENTS, 3)
        if self.planted.chance.random() < 0.5:
            ways.insert(0, habits.STRAY_MARK)
        words = (self._word(f"{place}: comment {number}", False) for number in range(len(ways)))
        between = marker(f"{self.chain.name} {place}")
        return "".join(f"\n\n{between}\n\n{way.format(next(words))}" for way in ways)

    def _in_value(self, place):
        return self.planted.chance.choice(habits.COMMENTS[:3]).format(self._word(place, False))

    def _shared_picture(self, place, private):
        """A picture in some form, which the glossary embeds too."""
        planted = self.planted
        path = planted.photograph(
            f"{self.chain.name} {place}", False if private else None if planted.partial else True
        )
        planted.term.append(f"![[{path}]]")
        return planted.chance.choice(habits.EMBEDS).format(path)

    def _drawn_term(self, number):
        """A glossary entry that is anchored in a passage."""
        gone = number == 2 and self.chain.retracted
        is_open = self._admits(self.chain.source) and self.chain.source in ("open", "restricted")
        shown = is_open and not gone and not self.planted.partial
        title, text = (self._word(f"term {number}: {part}", shown) for part in ("title", "text"))
        body = f"# {title}\n\n{text} [[{self.source}#^a{number}]]"
        fields = {"type": "glossary", "term": "term"}
        self.planted.note(f"glossary/{marker(self.chain.name + str(number))}", fields, body)

    def _fields(self, kind, guard, **fields):
        status = "validated" if self.chain.validated else "grounded"
        private = {"aliases": [self._word(f"{kind}: alias", False)]}
        private["remark"] = self._word(f"{kind}: unknown key", False)
        fields = {"type": kind, "status": status, "checked": CHECKED, **private, **fields}
        return fields | self._key(guard)

    def _statement_out(self, number):
        """1 and 2 are cited, 3 is cited for the board alone, and 4 by nothing."""
        return self.distillate_out and (number <= 2 or not self.planted.partial)

    def _evidence_shown(self, number):
        if number == 2 and self.chain.retracted:
            return False
        by_assertion = self.assertion_out and self.chain.assertion != "withdrawn"
        cited = {1: by_assertion, 2: by_assertion, 3: self.boards_out}.get(number, False)
        whole = self.full and (self.chain.kind == "document" or self._statement_out(number))
        return whole or (self.quotable and self.level == "cited" and cited)

    def _evidence(self, place, number):
        return self._text(f"{place} {number}", self._evidence_shown(number), self.chain.source)

    def _document(self):
        guard, image = self.chain.source, self.planted.image
        body = [f"# {self._text('source: first heading', None if self.quotable else False, guard)}"]
        for number in range(1, 6):
            # A withdrawn passage takes its own words along, and leaves the heading above it.
            retracted = number == 2 and self.chain.retracted
            shown = self.full if retracted else self._evidence_shown(number)
            # Passages of words alone take another way through the gate, so both kinds are here.
            place = f"{self.chain.name} passage {number}"
            picture = image(place, self._evidence_shown(number)) if marker(place)[-1] < "n" else ""
            body.append(f"## {self._text(f'heading {number}', shown, guard)}")
            mark, footnote = self.planted.chance.choice(habits.FOOTNOTES)
            body.append(
                f"{self._evidence('passage', number)}{mark.format(number)}{picture} ^a{number}"
            )
            words = self._text(f"footnote {number}", self.full and not retracted, guard)
            body.append(footnote.format(number, words))
        private = guard != "open" and not (guard == "restricted" and self.board)
        body.append(f"{self._shared_picture('photograph', private)} ^a6")
        body.append(self._text("text without an ID", self.full, guard))
        original = f"00_sources/{self._word('original: file name', False)}.pdf"
        self.planted.vault.write(original, self._word("original: content", False))
        self._representation({"source": f"[[{original}]]", "converter": "Docling"}, body)
        anchors = [f" [[{self.source}#^a{number}]] ^s{number}" for number in range(1, 5)]
        self._distillate({"representation": f"[[{self.source}]]"}, anchors, f"{self.source}#^a5")
        if guard != "unreadable":  # its passages cannot be told apart
            self._drawn_term(self.planted.chance.choice((1, 2)))

    def _data(self):
        guard, write = self.chain.source, self.planted.vault.write
        dataset = f"10_markdown/data/{self._word('dataset: file name', self.full)}.csv"
        write(dataset, f"site,m3\n{self._text('dataset: cell', self.full, guard)},1\n")
        body = [f"{self._text('description', self.full, guard)} {self._comments('description')}"]
        self._representation({"data": f"[[{dataset}]]"}, body)
        anchors = []
        for number in range(1, 5):
            result = self._word(f"result {number}", self._evidence_shown(number))
            shown = self._evidence_shown(number)
            name = self._word(f"script {number}: name", shown or (self.paraphrased and None))
            code = self._word(f"script {number}: code", shown and self.full)
            printed = self._word("failed output", False) if self.fails and number == 1 else result
            noise = self._word(f"script {number}: error output", False)
            script = f"import sys  # {code}\nprint({printed[::-1]!r}[::-1])\n"
            write(f"tools/analysis/{name}.py", f"{script}sys.stderr.write({noise[::-1]!r}[::-1])")
            command = f"`python tools/analysis/{name}.py` → `{result}`"
            anchors.append(f" ^s{number}\n  - computation: {command}")
        self._distillate({"representation": f"[[{self.source}]]"}, anchors, self.source)

    def _publication(self):
        key, guard = self.source.removeprefix("references/"), self.chain.source
        record = {"id": key, "type": "book", "title": self._word("source: title", self.source_out)}
        record["author"] = [{"literal": self._word("source: creator", self.source_out)}]
        record |= {field: self._word(f"record: {field}", False) for field in ("abstract", "note")}
        self.planted.library.append(record)
        anchors = []
        for number in range(1, 5):
            shown = self._evidence_shown(number)
            citation = self._word(f"citation {number}", shown)
            anchors.append(f' ^s{number}\n  > "{self._evidence("quotation", number)}" ({citation})')
        fields = {"reference": key, "channel": "import", "checked-against": "first edition"}
        fields["checked"] = {**CHECKED, "quote": "2026-02-02"}
        fields["confidential"] = guard in ("confidential", "released")
        self._distillate(fields | self._key(guard), anchors, "glossary/term")

    def _representation(self, fields, body):
        guard = self.chain.source
        metadata = {
            key: self._word(f"source: {key}", self.source_out)
            for key in ("title", "creator", "identifier", "license")
        }
        metadata["scope"] = f"All. {self._in_value('source: comment in a value')}"
        metadata["contact"] = self._word("source: unknown metadata", False)
        metadata["confidential"] = guard in ("confidential", "released")
        fields |= {"type": "representation", "source-type": self.chain.kind, "channel": "handover"}
        fields |= {"metadata": metadata, **self._key(guard)}
        self.planted.note(self.source, fields, "\n\n".join(body), unreadable=guard == "unreadable")

    def _distillate(self, fields, anchors, linked):
        guard, shown = self.chain.source, self.paraphrased
        body = [f"# Distillate: {self._text('distillate: title', shown, guard)}"]
        body += [self._text("distillate: lead", shown, guard), "## Core statements"]
        for number, anchor in enumerate(anchors, 1):
            gone = number == 2 and self.chain.retracted
            here = shown and self._statement_out(number) and not gone
            body.append(f"- {self._text(f'statement {number}', here, guard)}{anchor}")
        for part in ("Terms", "Open questions", "Appraisal", self._word("own section", shown)):
            body += [f"## {part}", f"- {self._text(f'section {len(body)}', shown, guard)}"]
        if self.chain.kind == "document":
            meaning = self._word("drawn term", shown and not self.chain.retracted)
            body.append(f"## Terms\n\n- **A term**: {meaning} [[{self.source}#^a2]]")
        body.append(self.planted.image(f"{self.chain.name} distillate", shown))
        body += ["## Related", f"See [[{linked}|this]]. {self._comments('distillate')}"]
        fields = {"source-type": self.chain.kind, "topics": ["[[Water]]"], **fields}
        fields = self._fields("distillate", None, **fields)
        self.planted.note(self.distillate, fields, "\n\n".join(body))
        self.planted.term.append(f"See ![[{linked}]] and ![[{self.distillate}#^s4]].")
        self._review(f"{self.distillate}#^s1", "statement", self.distillate_out or False)

    def _review(self, pair, place, shown):
        reviewer = self._word(f"review of {place}: reviewer", shown)
        comment = self._word(f"review of {place}: comment", False)
        record = {"id": pair, "verdict": "fully supports", "reviewer": reviewer}
        self.planted.reviews.append(record | {"response": comment, "comment": comment})

    def _assertion(self):
        guard = self.chain.assertion
        shown = self.assertion_out and guard != "withdrawn"
        title = self._word("assertion: title", shown)
        body = [f"# {title}", "## Statement", self._text("assertion: text", shown, guard)]
        body += ["## Support", f"{self._text('support', shown, guard)} {self._comments('support')}"]
        body.append(self.planted.image(f"{self.chain.name} assertion", shown))
        gone = self.chain.retracted or self.chain.source == "withdrawn"
        adds = self._word(
            "support: what a statement adds", shown and self.distillate_out and not gone
        )
        body.append(f"- [[{self.distillate}#^s2]], {adds}")
        if not self.planted.setting.floor:
            body.append(
                self._shared_picture("chart", guard == "withdrawn" or not self._admits(guard))
            )
        grounding = [f"[[{self.distillate}#^s{number}]]" for number in (1, 2)]
        fields = self._fields("assertion", guard, topics=["[[Water]]"], grounding=grounding)
        self.planted.note(self.assertion, fields, "\n\n".join(body))
        summary = self._word("topic: summary of an assertion", shown and not self.planted.partial)
        self.planted.topic.append(f"- [[{self.assertion}|{title}]]: {summary}")
        pair = f"{self.assertion}<-{self.distillate}#^s1"
        self._review(pair, "assertion", self.assertion_out and self.distillate_out)

    def _boards_assertion(self):
        shown, guard = self.boards_out, "restricted"
        body = [f"# {self._text('board assertion: title', shown, guard)}", "## Statement"]
        body.append(f"{{{{{self._text('board assertion: placeholder', shown, guard)}}}}}")
        if self.planted.setting.draft:
            body.append(f"[[30_assertions/{self._word('board assertion: dead link', shown)}]]")
        body += ["More."] * self.planted.revision
        grounding = [f"[[{self.distillate}#^s3]]"]
        fields = self._fields("assertion", guard, topics=["[[Water]]"], grounding=grounding)
        self.planted.note(self.boards, fields, "\n\n".join(body))
        waiver = {"code": "W-PLACEHOLDER", "path": self.boards}
        self.planted.settings["allow"].append(waiver | {"reason": self._word("waiver", shown)})
        remark = self._word("topic: remark on an item", shown)
        self.planted.topic.append(f"- [[{self.boards}]]: {remark} ^item{len(self.planted.topic)}")
        self._review(
            f"{self.boards}<-{self.distillate}#^s3", "board", shown and self.distillate_out
        )

    def _chapter(self):
        guard = self.chain.chapter
        shown = self.chapter_out and guard != "withdrawn"

        def link(place):
            alias = self._word(f"chapter: alias in {place}", shown and self.boards_out)
            return f"[[{self.boards}|{alias}]]"

        body = [f"# {self._text('chapter: title', shown, guard)} {link('title')}"]
        body.append(f"## {self._text('chapter: heading', shown, guard)} {link('heading')}")
        body.append(f"{self._text('sentence', shown, guard)} {link('sentence')}.[^1] So.[^2]")
        body.append(f"| a | b |\n|---|---|\n| [[{self.boards}]] | [x](../{self.boards}.md) |")
        slip = self._word("chapter: alias of a mistyped link", None if self.board else False)
        name = self.boards.rpartition("/")[2]
        body.append(f"See [[{name[:4]}{name[5:]}|{slip}]].")
        body.append(f"![[{self.boards}]]\n\n{self._comments('chapter')}")
        body.append(f"[^1]: Grounded in [[{self.assertion}]].")
        body.append(f"[^2]: Posit: {self._text('posit', shown, guard)} {link('posit')}.")
        fields = self._fields("chapter", guard, assertions=[f"[[{self.assertion}]]"], posits=1)
        fields["part"] = f"After [[{self.boards}]] {self._in_value('chapter: comment in a value')}"
        self.planted.note(self.chapter, fields, "\n\n".join(body))

    def _settings(self):
        chain, settings, ledger = self.chain, self.planted.settings, self.planted.ledger
        if chain.level:
            named = self.distillate if chain.kind == "publication" else self.source
            settings["disclose"][named] = chain.level
        if chain.source == "released":
            settings["release"].append(self.distillate)
        if chain.selected and self.planted.setting.chapters:
            settings.setdefault("chapters", []).append(self.chapter)
        entry = {"by": "The editor", "date": "2026-03-01"}
        second = f"{self.source}#^a2" if chain.kind == "document" else f"{self.distillate}#^s2"
        revoked = self._word("revoked takedown", False)
        ledger += [entry | {key: self.distillate, "reason": revoked} for key in ("id", "revokes")]
        for place, name, gone, out in (
            ("statement", second, chain.retracted, self.distillate_out),
            ("source", self.source, chain.source == "withdrawn", self.source_out),
            ("assertion", self.assertion, chain.assertion == "withdrawn", self.assertion_out),
            ("chapter", self.chapter, chain.chapter == "withdrawn", self.chapter_out),
        ):
            if gone:
                ledger.append(entry | {"id": name, "reason": self._word(f"{place} takedown", out)})
