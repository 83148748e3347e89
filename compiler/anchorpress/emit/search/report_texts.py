"""List the report's own words: its first page, its sentences, and what its posits say."""

from collections.abc import Iterator

from anchorpress.emit.interface_text import Text
from anchorpress.emit.removed_links import sentence_words
from anchorpress.emit.search.descriptions import Aspect, Found
from anchorpress.emit.search.plain import details_of, joined, lines_of
from anchorpress.emit.sentences import sentence_url
from anchorpress.emit.statuses import Statuses
from anchorpress.model.edition import Edition
from anchorpress.model.fragments import OPENING_ROLES
from anchorpress.model.nodes import Node

_FIRST_PAGE = "index.html"


def report_texts(edition: Edition, text: Text) -> Iterator[Found]:
    about, statuses = edition.about, Statuses(edition, text)
    description = joined(lines_of(about.description, text))
    yield Found(_FIRST_PAGE, about.title, description, Aspect("search.what.report"))
    imprint = *about.authors, about.publisher, about.edition, about.contact, about.branding.footer
    yield Found(_FIRST_PAGE, "", joined(imprint), Aspect("search.what.imprint"))
    for chapter in map(edition.__getitem__, edition.chapters):
        yield from _titles(edition, text, chapter)
        for sentence in edition.sentences.get(chapter.id, ()):
            if sentence.id or sentence.markers or sentence.text != chapter.title:
                url = sentence_url(statuses, sentence)
                words = sentence_words(text, sentence)
                yield Found(url, "", words, sentence, chapter, sentence.heading_path)
        yield from _posits(edition, text, chapter)


def _titles(edition: Edition, text: Text, chapter: Node) -> Iterator[Found]:
    url, details = edition.addresses.url(chapter.id), joined(details_of(chapter, text))
    yield Found(url, chapter.title or "", details, Aspect("kind.chapter"), chapter)
    for position, section in enumerate(chapter.sections, 1):
        if section.prose and section.role not in OPENING_ROLES:
            heading = Aspect("search.what.heading")
            yield Found(f"{url}#section_{position}", "", section.title, heading, chapter)


def _posits(edition: Edition, text: Text, chapter: Node) -> Iterator[Found]:
    """A footnote that is used twice is found once."""
    seen = set()
    for marker in edition.parts(chapter.id):
        if marker.posit and marker.number not in seen:
            seen.add(marker.number)
            url, posit = edition.addresses.url(marker.id), marker.posit
            for name, prose in (("rationale", posit.rationale), ("question", posit.question)):
                subject = Aspect(f"search.what.{name}", (marker,))
                words = joined(lines_of(prose, text))
                yield Found(url, "", words, subject, chapter, marker.heading_path)
