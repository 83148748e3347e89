"""Make URLs that work in a page at any depth."""

from functools import lru_cache

from markupsafe import Markup

from anchorpress.model.addresses import to_url
from anchorpress.model.edition import Edition
from anchorpress.model.prose import Link

# Begins every URL within the site until the page is known, so that a piece of HTML can be cached
# for all pages. Vault text cannot forge it, since every `<` in it is escaped.
ROOT = "<root>"


@lru_cache(1000)
def file_url(path: str) -> Markup:
    return Markup(ROOT + to_url(path))


def node_url(edition: Edition, node_id: str) -> Markup:
    return Markup(ROOT + edition.addresses.url(node_id))


def link_url(edition: Edition, link: Link) -> Markup:
    return Markup(ROOT + edition.link_url(link))


def image_url(edition: Edition, source: str | None) -> Markup | None:
    address = edition.images.get(source) if source else None
    return file_url(address) if address else None
