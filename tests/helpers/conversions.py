"""Convert an original, and read the result back as a vault does."""

from anchorpress.formats.vault.link.sources import _passages
from anchorpress.formats.vault.read.notes import parse_note
from anchorpress.originals.conversion.convert import convert
from anchorpress.originals.match import Sought
from anchorpress.originals.matching.finder import Finder

from helpers.documents import read


def converted(content, name, **options):
    content = content.encode() if isinstance(content, str) else content
    return convert(content, name, keep=False, **options)


def note_of(body):
    head = "---\ntype: representation\nsource-type: document\n---\n\n# Title\n\n"
    return parse_note("10_markdown/documents/a.md", head + body)


def passages_in(body):
    note = note_of(body)
    return list(_passages(note, note.body))


def not_found(body, content, name):
    """The text of each passage that the original does not hold."""
    finder = Finder(read(content, name))
    return [
        passage.text
        for passage in passages_in(body)
        if finder.find(Sought(passage.prose, header=passage.table_header)).outcome != "found"
    ]


def body_of(content, name, **options):
    """The Markdown, once it is seen to raise no finding and to stand in its original."""
    body = converted(content, name, **options).body
    assert note_of(body).text_issues == []
    assert not_found(body, content, name) == []
    return body
