"""Put a change into words for a reader who does not know how a vault is made."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.interface_text import Text
from anchorpress.emit.removed_links import heading_words, node_words, sentence_words
from anchorpress.emit.site.changes.shared_html import was_and_now
from anchorpress.emit.site.render.urls import ROOT, image_url
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import Standing
from anchorpress.model.addresses import path_of
from anchorpress.model.changes import CellChange, ChangeEntry, EarlierEdition, TextCorrection
from anchorpress.model.nodes import MARKER_KINDS
from anchorpress.model.prose import Block, Image, pieces
from anchorpress.model.sentences import Sentence

MOST_CELLS = 200
_ENDING = 50  # characters
_FILES = ("dataset", "script", "original-file", "picture", "logo")

Line = tuple[str, str]  # a label, and text or `Markup`
Cell = tuple[str, str, str, str]  # row, column, was, now


class Said(NamedTuple):
    """`name` is the type of a change or the first event of a correction."""

    name: str
    title: str
    subject: str = ""
    lines: Sequence[Line] = ()
    cells: Sequence[Cell] = ()
    remarks: Sequence[str] = ()
    pictures: Sequence[tuple[Markup, str]] = ()


def edition_name(text: Text, edition: EarlierEdition, unnamed: str) -> str:
    name = edition.name or text(unnamed)
    return (
        text("changes.edition.dated", name=name, date=text.date(edition.date))
        if edition.date
        else name
    )


def _ending(words: str) -> str:
    """Enough to find the place. The whole could be taken for the sentence that was removed."""
    if len(words) <= _ENDING:
        return words
    return f"… {words[-_ENDING:].split(' ', 1)[-1]}"


def _is_told_by_cells(change: ChangeEntry) -> bool:
    old, new = ((words or "").split("\n") for words in (change.old, change.new))
    rows = {cell.new_row for cell in change.cells}
    return bool(rows) and len(old) <= len(new) and {*new} <= {*old, *rows}


class Wording:
    def __init__(self, site: Site) -> None:
        self._site, self._text, self._edition = site, site.text, site.edition

    def of_correction(self, correction: TextCorrection, sentences: Sequence[Sentence]) -> Said:
        text, events = self._text, correction.events
        first, *others = (self._event(correction, event) for event in events)
        lines: list[Line] = []
        own = [sentence_words(text, each) for each in sentences]
        cells, remarks = self._cells(correction.cells)
        if events == ("removed",):
            lines.append((text("changes.was"), self._unrepeated))
            remarks = [text("changes.after", words=_ending(each)) for each in own if each]
        elif not {"reworded", "split", "joined"}.isdisjoint(events):
            is_translated = own != [each.text for each in sentences]
            new = " ".join(own) if is_translated else correction.new
            lines += self._was_and_now(correction.old, new)
        elif not correction.cells:
            label = text("changes.now" if events == ("added",) else "changes.reads")
            apart = Markup("<br>") if correction.kind == "row" else Markup(" ")
            words = apart.join(own)
            lines += [(label, words)] if words else []
        if correction.origin:
            lines.append((text("changes.origin"), self.link(correction.origin)))
        lines += (
            (text("changes.link.old"), url or self._unrepeated) for url in correction.old_links
        )
        lines += ((text("changes.link.new"), self._address(url)) for url in correction.new_links)
        lines += self._targets("changes", correction.dropped, correction.gained)
        shows_pictures = "picture" in events or events == ("added",)
        pictures = list(self._pictures(sentences)) if shows_pictures else []
        title = "; ".join([first, *others])
        return Said(events[0], title, "", lines, cells, remarks, pictures)

    def of_change(self, change: ChangeEntry) -> Said:
        subject, lines = self.subject(change), list(self._lines(change))
        return Said(change.type, self.title(change), subject, lines, *self._cells(change.cells))

    def subject(self, change: ChangeEntry) -> Markup:
        """Empty for a chapter or a footnote, under which the change stands."""
        has_subject = change.node and change.kind not in ("chapter", *MARKER_KINDS)
        return self.link(change.node) if has_subject else Markup()

    def title(self, change: ChangeEntry) -> str:
        text, field = self._text, change.field
        if change.type == "removed":
            return text.count("changes.removed", change.count, what=self._what(change.kind))
        state = f".{change.new}" if field == "query" else ""
        if field in _FILES and (change.old is None or change.new is None):
            state = ".added" if change.old is None else ".removed"
        what = text(f"changes.field.{field}{state}" if field else f"changes.type.{change.type}")
        if change.kind == "report":
            return what[:1].upper() + what[1:]
        return f"{self._what(change.kind)}: {what}"

    def link(self, node_id: str | None) -> Markup:
        if node_id is None:
            return Markup.escape(self._text("changes.unnamed"))
        node = self._edition[node_id]
        words = self._site.labels.origin(node)
        return Markup('<a href="{}">{}</a>').format(self._site.view(node).url, words)

    def _what(self, kind: str) -> str:
        return self._text.get(f"changes.kind.{kind}") or self._text.word("kind", kind)

    def _event(self, correction: TextCorrection, event: str) -> str:
        """The first event names what it happened to."""
        text = self._text
        if event != correction.events[0]:
            return text(f"changes.event.{event}")
        kind = "picture" if event == "picture" else correction.kind
        unit = text.count(f"changes.unit.{kind}", correction.count)
        return f"{unit}: {text(f'changes.event.{event}')}"

    def _lines(self, change: ChangeEntry) -> Iterator[Line]:
        text, node = self._text, self._edition[change.node] if change.node else None
        if change.type == "reworded" or change.field == "link":
            if not _is_told_by_cells(change):
                old = change.old and self._in_our_words(change, change.old)
                yield from self._was_and_now(old, self._in_our_words(change, change.new or ""))
        elif change.field == "query":  # its title says all
            return
        elif change.type in ("status", "disclosure") or change.field == "order":
            yield from zip(
                (text("changes.was"), text("changes.now")), self._states(change), strict=True
            )
        elif change.field == "summary" and change.new:
            yield text("changes.now"), self.link(change.new)
        elif change.type == "added" and node and node.text and not node.title:
            yield text("changes.reads"), node_words(self._edition, text, node)
        group = "changes.related" if change.field == "relations" else "changes"
        yield from self._targets(group, change.dropped, change.gained)

    def _in_our_words(self, change: ChangeEntry, words: str) -> str:
        """A bundle has a format's headings and keys in English, and so a removed link's word."""
        if change.node:
            words = heading_words(self._text, self._edition[change.node], words)
        lines = words.split("\n")
        if change.field == "details":
            return "\n".join(self._detail(*line.split(": ", 1)) for line in lines if line)
        if change.field == "notes":
            return "\n".join(map(self._heading, lines))
        return words

    def _detail(self, key: str, value: str | None = None) -> str:
        """A line without a value is the rest of the one before it, or an omission."""
        if value is None:
            return key
        text = self._text
        label = text.get(f"changes.detail.{key}") or text.get(f"reference.{key}")
        return f"{label or text.word('fact', key)}: {text.get(f'fact.{key}.{value}') or value}"

    def _heading(self, line: str) -> str:
        key = f"section.{line.casefold().replace(' ', '-')}"
        return self._text(key) if self._text.is_translated(key) else line

    def _was_and_now(self, old: str | None, new: str) -> Iterator[Line]:
        was, now = was_and_now(new if old is None else old, new)
        if old != "":
            yield self._text("changes.was"), self._unrepeated if old is None else was
        yield self._text("changes.now"), now or self._aside("changes.nothing")

    def _states(self, change: ChangeEntry) -> tuple[str, str]:
        site, old, new = self._site, change.old or "", change.new or ""
        if change.field == "order":
            return self._text("changes.place", number=old), self._text("changes.place", number=new)
        if change.field == "status" and change.node:
            was = site.statuses.label(Standing(change.old, change.old_basis))
            return was.label, site.statuses.of(self._edition[change.node]).label
        group = "original" if change.field == "original" else "changes.state"
        return self._text.word(group, old), self._text.word(group, new)

    def _targets(
        self, group: str, dropped: Sequence[str | None], gained: Sequence[str | None]
    ) -> Iterator[Line]:
        for key, targets in (("dropped", dropped), ("gained", gained)):
            yield from ((self._text(f"{group}.{key}"), self.link(each)) for each in targets)

    def _cells(self, changes: Sequence[CellChange]) -> tuple[Sequence[Cell], Sequence[str]]:
        text, cells, remarks = self._text, [], []
        listed = [cell for cell in changes if not cell.what.endswith("-removed")]
        for cell in listed[:MOST_CELLS]:
            if cell.what in ("cell", "header"):
                was, now = self._value("del", cell.old), self._value("ins", cell.new)
                cells.append((cell.row or text("changes.header"), cell.column, was, now))
            else:
                remarks.append(text(f"changes.{cell.what}", words=cell.new or cell.column))
        for what in ("row-removed", "column-removed"):
            if count := sum(cell.what == what for cell in changes):
                remarks.append(text.count(f"changes.{what}", count))
        if len(listed) > MOST_CELLS:
            remarks.append(text.count("changes.more-cells", len(listed) - MOST_CELLS))
        return cells, remarks

    def _value(self, tag: str, words: str | None) -> Markup:
        if words is None:
            return self._unrepeated
        return (
            Markup(f"<{tag}>{{}}</{tag}>").format(words)
            if words
            else self._aside("changes.nothing")
        )

    def _address(self, url: str) -> str:
        """One within the site is shown as the name of its page."""
        note = self._edition.addresses.note_at(path_of(url))
        name = note and self._site.labels.name(self._edition[note])
        return Markup('<a href="{}{}">{}</a>').format(Markup(ROOT), url, name) if name else url

    def _pictures(self, sentences: Sequence[Sentence]) -> Iterator[tuple[Markup, str]]:
        own = (
            Block("paragraph", each.inlines) if each.inlines else each.block for each in sentences
        )
        for piece in pieces(own):
            if isinstance(piece, Image) and (address := image_url(self._edition, piece.source)):
                yield address, piece.text

    @property
    def _unrepeated(self) -> Markup:
        return self._aside("changes.not-repeated")

    def _aside(self, key: str) -> Markup:
        return Markup("<i>{}</i>").format(self._text(key))
