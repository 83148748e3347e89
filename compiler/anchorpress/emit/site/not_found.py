"""Render the page that a host shows in place of a missing one, at any depth."""

from urllib.parse import quote, urlsplit

from anchorpress.emit.site import navigation
from anchorpress.emit.site.changes.paths import CHANGES_PATH
from anchorpress.emit.site.citing import mail_address
from anchorpress.emit.site.site import Site
from anchorpress.model.addresses import NOT_FOUND

_ROOT_FINDER = "assets/js/not-found.js"
_DEEPEST = 5  # folders between the site's root and a missing address


def not_found_page(site: Site, root: str | None = None) -> bytes:
    """`root` is the site's path on its host, where that is known better than by the settings."""
    edition, text = site.edition, site.text
    url, contact = edition.about.url, edition.about.contact
    root = root or (url and _path_of(url))
    links = site.navigation.links("navigation")
    values = {
        "home": navigation.Entry(edition.about.title, navigation.HOME),
        "chapters": _chapters(site),
        "changes": next((entry for entry in links if entry.path == CHANGES_PATH), None),
        "contact": contact,
        "mail": contact and mail_address(contact),
        # The page cannot know its depth, so it asks for one script at each. One of them answers.
        "finders": [] if root else ["../" * n + _ROOT_FINDER for n in range(_DEEPEST + 1)],
    }
    return site.page(NOT_FOUND, "404.html", values, title=text("not-found.title"), root=root or "/")


def _path_of(url: str) -> str:
    """Without the host, so that the page also works under a preview's or a second name."""
    steps = filter(None, urlsplit(url).path.split("/"))
    return "/" + "".join(f"{quote(step, safe='%')}/" for step in steps)


def _chapters(site: Site) -> list[navigation.Entry]:
    edition = site.edition
    entries = [
        navigation.Entry(site.labels.name(edition[chapter]), edition.addresses.path(chapter))
        for chapter in edition.chapters[: navigation.MOST_CHAPTERS]
    ]
    if len(edition.chapters) > len(entries):
        rest = navigation.Entry(site.text("nav.all-chapters"), navigation.index_path("chapter"))
        entries.append(rest)
    return entries
