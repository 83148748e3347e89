"""List the texts that the site's search can find."""

from collections.abc import Iterator

from anchorpress.emit.interface_text import interface_language, text_for
from anchorpress.emit.search.descriptions import Describer
from anchorpress.emit.search.hits import Entry
from anchorpress.emit.search.note_texts import note_texts
from anchorpress.emit.search.report_texts import report_texts
from anchorpress.model.edition import Edition


def search_entries(edition: Edition) -> Iterator[Entry]:
    """Those of the report come first. Each is described in every language that a page has."""
    tags = {edition.about.language, *(node.lang for node in edition.pages())}
    texts = {
        language: text_for(language, edition.vocabulary.format)
        for language in sorted({interface_language(tag) for tag in tags if tag})
    }
    describers = {language: Describer(edition, text) for language, text in texts.items()}
    own = texts[interface_language(edition.about.language)]
    for in_report, each in ((True, report_texts), (False, note_texts)):
        for found in each(edition, own):
            if found.title or found.text:
                descriptions, where = {}, []
                for language, describer in describers.items():
                    descriptions[language] = describer.describe(found)
                    where.append(describer.where(found))
                yield Entry(found.url, found.title, found.text, descriptions, in_report, (*where,))
