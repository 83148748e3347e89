"""Read a Word file as it shows with all tracked changes accepted."""

from collections import Counter, deque
from collections.abc import Iterator

from anchorpress.originals.document import Document, Role, UnreadableOriginalError
from anchorpress.originals.readers.equations import write_word_equation
from anchorpress.originals.readers.numerals import numeral
from anchorpress.originals.readers.package import Element, attribute, name_of, whole_number
from anchorpress.originals.readers.symbol_fonts import as_shown
from anchorpress.originals.readers.transcript import MARK, Transcript
from anchorpress.originals.readers.word_markup import is_on, part, shown_children, value
from anchorpress.originals.readers.word_numbering import Numbering
from anchorpress.originals.readers.word_parts import Parts
from anchorpress.originals.readers.word_styles import Look, Styles
from anchorpress.originals.readers.word_tables import cells_of

_SIGNS = {"tab": "\t", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "\u2011"}
_NOTE_SERIES = {"footnote": "1", "endnote": "i"}


def read_word(content: bytes) -> Document:
    return _Reader(Parts(content)).read()


class _Reader:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._out = Transcript()
        self._styles = Styles(parts.with_role("styles"))
        self._numbering = Numbering(parts.with_role("numbering"), self._styles)
        self._notes = {kind: parts.notes(kind) for kind in _NOTE_SERIES}
        self._note_counts: Counter[str] = Counter()
        self._cited: deque[tuple[str, Element]] = deque()  # each note with its mark
        self._boxes: deque[Element] = deque()
        self._paragraph_style = ""
        self._fields: list[bool] = []  # for each open field, whether its code is still running
        self._own_mark = False  # the next text is a note's mark

    def read(self) -> Document:
        self._story(self._parts.body)
        with self._out.in_role(Role("furniture")):
            for margin in self._parts.headers_and_footers():
                self._story(margin)
        while self._cited:
            mark, note = self._cited.popleft()
            self._out.label(mark, MARK)
            with self._out.in_role(Role("note")):
                self._story(note)
            self._out.drop_label()
        return self._out.document()

    def _story(self, story: Element) -> None:
        """Text boxes float beside the text, so they follow it and part no paragraphs."""
        self._boxes.append(story)
        while self._boxes:
            self._children(self._boxes.popleft())
            self._out.end_line()

    def _children(self, parent: Element) -> None:
        for name, element in shown_children(parent):
            if name == "r":
                self._run(element)
            elif name == "p":
                self._paragraph(element)
            elif name == "tbl":
                self._table(element)
            elif name in ("oMath", "oMathPara"):
                write_word_equation(self._out, element, 0)
            elif name == "altChunk":
                fix = "Open it in Word or LibreOffice, and save it again."
                raise UnreadableOriginalError("keeps some of its text in an embedded file", fix)

    def _paragraph(self, paragraph: Element) -> None:
        properties = part(paragraph, "pPr")
        style = self._paragraph_style = value(properties, "pStyle")
        ending = part(properties, "rPr")
        deleted = any(part(ending, change) is not None for change in ("del", "moveFrom"))
        # Without its mark, a paragraph runs on into the next, and the two have one number.
        stays = not deleted or any(name == "r" for name, _ in shown_children(paragraph))
        counts = stays and self._out.is_blank
        label, level = self._numbering.next_label(properties, style) if counts else ("", 0)
        role = self._styles.role(properties, style) or (Role("item", level) if level else None)
        with self._out.in_role(role):
            self._out.label(label)
            self._children(paragraph)
            self._fields.clear()
            if label:
                self._out.drop_label()
            if not deleted:
                self._out.end_line()

    def _table(self, table: Element) -> None:
        for place, cell in cells_of(table, next(self._out.tables)):
            with self._out.in_cell(place):
                self._children(cell)

    def _run(self, run: Element) -> None:
        look = self._styles.look(part(run, "rPr"), self._paragraph_style)
        for name, element in shown_children(run):
            if name == "fldChar":
                self._field(element, look)
            elif look.hidden or any(self._fields):
                continue
            elif name == "t":
                self._write(as_shown(element.text or "", look.font), look)
            elif name in _SIGNS:
                self._out.write(_SIGNS[name], look.style)
            elif name == "sym":
                self._write(_symbol(element), look)
            elif name in ("footnoteReference", "endnoteReference"):
                self._note(name.removesuffix("Reference"), element)
            elif name == "ruby":
                self._children(part(element, "rubyBase"))
            elif name in ("drawing", "pict", "object"):
                self._boxes += self._boxes_in(element)
                if next(element.iter("{*}blip", "{*}imagedata", "{*}chart"), None) is not None:
                    self._out.picture()

    def _write(self, text: str, look: Look) -> None:
        self._out.write(text, MARK if self._own_mark else look.style)
        self._own_mark = False

    def _field(self, character: Element, look: Look) -> None:
        if (step := attribute(character, "fldCharType")) == "begin":
            if not (look.hidden or any(self._fields)):
                self._out.write(_form_field(part(character, "ffData")), look.style)
            self._fields.append(True)
        elif self._fields:
            self._fields[-1:] = [False] if step == "separate" else []

    def _note(self, kind: str, reference: Element) -> None:
        self._own_mark = attribute(reference, "customMarkFollows") in ("1", "true", "on")
        mark = ""
        if not self._own_mark:
            self._note_counts[kind] += 1
            mark = numeral(self._note_counts[kind], _NOTE_SERIES[kind])
            self._out.write(mark, MARK)
        if (note := self._notes[kind].pop(attribute(reference, "id"), None)) is not None:
            self._cited.append((mark, note))

    def _boxes_in(self, drawing: Element) -> Iterator[Element]:
        for child in drawing:
            if name_of(child) == "txbxContent":
                yield child
            elif name_of(child) == "relIds":  # SmartArt
                diagram = self._parts.with_id(attribute(child, "dm"))
                yield from () if diagram is None else diagram.iterfind(".//{*}pt/{*}t")
            else:
                yield from self._boxes_in(child)


def _symbol(symbol: Element) -> str:
    try:
        return as_shown(chr(int(attribute(symbol, "char"), 16)), attribute(symbol, "font"))
    except ValueError:
        return ""


def _form_field(data: Element | None) -> str:
    """A check box or a list to choose from has no result among the runs."""
    if (box := part(data, "checkBox")) is not None:
        checked = part(box, "checked")
        return "☒" if is_on(part(box, "default") if checked is None else checked) else "☐"
    if (choices := part(data, "ddList")) is not None:
        entries = choices.findall("{*}listEntry")[whole_number(value(choices, "result"), 0) :]
        return attribute(entries[0], "val") if entries else ""
    return ""
