"""Read the records of a chapter's sentences."""

from anchorpress.bundle.schema import Node, SentenceRecord

BAR = " | "  # between the cells of a row


def texts_of(chapter: Node) -> list[str]:
    """What spans count in, by the `section` of their sentence."""
    return [chapter.text or "", *(section.text for section in chapter.sections)]


def text_around(chapter: Node, sentence: SentenceRecord) -> str:
    if 0 < sentence.section <= len(chapter.sections):
        return chapter.sections[sentence.section - 1].text
    return "" if sentence.section else chapter.text or ""


def words_of_sentence(chapter: Node, sentence: SentenceRecord) -> str:
    return sentence.text or text_around(chapter, sentence)[slice(*sentence.span)]
