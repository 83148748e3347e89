"""Write a document's title page, and its contents with a guide to reading it."""

from typing import NamedTuple

from anchorpress.emit.bundle import build_id
from anchorpress.emit.pdf.content import Content, code, element, joined, paragraph, small, strong
from anchorpress.emit.pdf.context import Context
from anchorpress.emit.pdf.headings import long_words
from anchorpress.emit.pdf.inlines import web_link
from anchorpress.emit.site.citing import mail_address
from anchorpress.support.version import GENERATOR

_LONG_TITLE = 120


class Front(NamedTuple):
    kind: str
    title: str
    document_title: str  # by which a viewer and a screen reader name the file
    lead: Content
    guide: Content


def banners(context: Context) -> list[tuple[str, str]]:
    """Each with its explanation."""
    edition, text, found = context.edition, context.text, []
    if edition.draft:
        found.append((text("banner.draft"), text("banner.draft.explained")))
    if edition.audience:
        for_whom = text("banner.audience", audience=edition.audience.description)
        found.append((for_whom, text("pdf.audience.explained")))
    return found


def title_page(context: Context, front: Front) -> Content:
    edition, text, about = context.edition, context.text, context.edition.about
    dated = edition.date and text("project.date", date=text.date(edition.date))
    imprint = [
        paragraph(strong(text.listed(about.authors)) if about.authors else ""),
        paragraph(about.publisher or ""),
        paragraph(joined(", ", [about.edition or "", dated or ""])),
    ]
    warned = [
        element("warning", [strong(words), " ", explained], tone="broken")
        for words, explained in banners(context)
    ]
    parts = front.kind, front.title, imprint, [warned, front.lead], _colophon(context)
    options = {"long": len(front.title) > _LONG_TITLE, "words": long_words(front.title)}
    return element("title-page", _logo(context), *parts, **options)


def contents(context: Context, front: Front) -> Content:
    title = context.text("pdf.how")
    guide = element(
        "callout", [element("caption", paragraph(strong(title)), above=True), front.guide]
    )
    return [element("contents", context.text("pdf.contents")), element("guide", guide)]


def _logo(context: Context) -> Content:
    about = context.edition.about
    address = context.edition.images.get(name := about.branding.logo or "")
    if not (file := address and context.pictures.file(address, name)):
        return ""
    return element("logo", file=file, alt=context.text("pdf.logo"))


def _colophon(context: Context) -> Content:
    text, about = context.text, context.edition.about
    contact = about.contact and web_link(about.contact, mail_address(about.contact))
    return [
        small(text("pdf.contact"), contact) if contact else "",
        small(text("pdf.site"), web_link(about.url, about.url)) if about.url else "",
        small(about.branding.footer or ""),
        *(
            small(f"{label}:", web_link(address, address))
            for label, address in about.branding.legal
        ),
        small(text("project.build", generator=GENERATOR)),
        small(code(build_id(context.edition))),
    ]
