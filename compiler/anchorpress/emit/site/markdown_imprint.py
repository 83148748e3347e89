"""Give a Markdown file what it needs apart from its site: whose it is, and where its links lead."""

from collections.abc import Iterator

from anchorpress.emit.bundle import build_id
from anchorpress.emit.markdown_text import address, literal
from anchorpress.emit.site.site import Site
from anchorpress.model.addresses import root_of
from anchorpress.model.edition import Edition


def link_root(edition: Edition, path: str) -> str:
    """What links begin with. Without the site's address they hold only within the site."""
    return address(edition.about.url) if edition.about.url else root_of(path)


def imprint(site: Site, root: str) -> str:
    """One paragraph that names the report and this edition of it."""
    title = f"[{literal(site.edition.about.title)}]({root}index.html)"
    return f"{site.text('exports.from', report=title)}. {edition_line(site)}"


def edition_line(site: Site) -> str:
    edition, text, about = site.edition, site.text, site.edition.about
    date = text("project.date", date=text.date(edition.date)) if edition.date else ""
    named = filter(None, ("; ".join(about.authors), about.publisher, about.edition, date))
    parts = literal(" · ".join(named)), f"{text('exports.build')} `{build_id(edition)}`"
    return " · ".join(filter(None, parts))


def banners(site: Site) -> Iterator[str]:
    text = site.text
    if site.edition.draft:
        yield f"**{text('banner.draft')}** {text('banner.draft.explained')}"
    if audience := site.edition.audience:
        readers = literal(text("banner.audience", audience=audience.description))
        yield f"**{readers}** {text('banner.audience.explained')}"
