"""Put a document together from its title page, its contents and its parts, and typeset it."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from anchorpress.emit.pdf.content import Content, Element, element, language_options, shortened
from anchorpress.emit.pdf.context import TEXT_WIDTH, Context
from anchorpress.emit.pdf.finishing import Finisher
from anchorpress.emit.pdf.fonts import Fonts, code_point
from anchorpress.emit.pdf.front_pages import Front, banners, contents, title_page
from anchorpress.emit.pdf.layout import MAIN, lay_out
from anchorpress.emit.pdf.pictures import Pictures
from anchorpress.emit.pdf.typesetter import Typesetter, TypesettingError, typesetter
from anchorpress.emit.site.branding import print_colours
from anchorpress.emit.site.site import Site

_LONGEST_RUNNING_HEAD = 52
_LONGEST_BANNER = 280
_MOST_NAMED = 20


class Part(NamedTuple):
    """It begins on a new page."""

    running_head: str
    language: str
    content: Content


class Document(NamedTuple):
    front: Front
    parts: Sequence[Part]


def typeset(
    site: Site, write: Callable[[Context], Document], remark: Callable[[str], None]
) -> bytes:
    with typesetter() as typst:
        fonts = Fonts(typst)
        context = Context(site, fonts, Pictures(site.edition, typst, fonts))
        body, notes = _hand_over(typst, context, write(context))
        lay_out(typst, body, notes, system=fonts.system)
        for words in filter(None, (*context.pictures.remarks, _without_font(fonts))):
            remark(words)
        try:
            return typst.pdf(MAIN, system=fonts.system)
        except TypesettingError as error:
            content = typst.pdf(MAIN, system=fonts.system, conforming=False)
            remark(f"It is tagged, but does not meet PDF/UA-1. Typst says: {error}")
            return content


def _hand_over(
    typst: Typesetter, context: Context, document: Document
) -> tuple[list[str | Element], list[int]]:
    """All but the body, which is returned with the note of each marker."""
    edition, about, front = context.edition, context.edition.about, document.front
    banner = shortened(" ".join(words for words, _ in banners(context)), _LONGEST_BANNER)
    title = shortened(about.title, _LONGEST_RUNNING_HEAD)
    opening = Part(context.text("pdf.contents"), context.site.language, contents(context, front))
    body: list[Content] = [title_page(context, front)]
    for part in (opening, *document.parts):
        head = shortened(part.running_head, _LONGEST_RUNNING_HEAD)
        language = language_options(part.language)
        body.append(element("part", part.content, title, head, banner, **language))
    finisher = Finisher(body, context.notes, context.fonts, about.url)
    finished, notes = finisher.finished(body), finisher.finished(context.notes)
    data = {
        "notes": notes,
        "title": front.document_title,
        "authors": about.authors,
        "date": edition.date and date.fromisoformat(edition.date).timetuple()[:3],
        "language": language_options(context.site.language),
    }
    style = {"paper": about.paper, "width": TEXT_WIDTH, "fonts": context.fonts.families}
    typst.give("style.json", style | print_colours(about.branding))
    typst.give("document.json", data)
    return finished, finisher.markers


def _without_font(fonts: Fonts) -> str:
    if not (missing := sorted(fonts.missing)):
        return ""
    named = [f"{c} ({code_point(c)})" if c.isprintable() else code_point(c) for c in missing]
    more = f" and {len(named) - _MOST_NAMED:,} more" if len(named) > _MOST_NAMED else ""
    return (
        f"No font was found for {', '.join(named[:_MOST_NAMED])}{more}. Each is printed as its "
        "number. Install a font that has them, and build again."
    )
