"""Write what a chapter's page holds for the links of earlier editions.

Most builds have no earlier edition, so the code for one is imported late.
"""

from markupsafe import Markup

from anchorpress.emit.site.site import Site
from anchorpress.model.edition import Edition
from anchorpress.model.sentences import Sentence


def old_ids_html(edition: Edition, sentence: Sentence) -> str:
    """Empty elements for the start of a sentence, where its old links land without a script."""
    if not edition.changes:
        return ""
    from anchorpress.emit.site.changes.old_link_notices import ids_within

    names = ids_within(edition, sentence)
    return "".join(f'<span id="{name}" class="ap-old-id"></span>' for name in names)


def notices_html(site: Site, path: str) -> Markup:
    """Every chapter has one notice at least: that for an ID which it does not know."""
    if not site.edition.changes:
        return site.macro("changes", "old_links", [], None)
    from anchorpress.emit.site.changes.old_link_notices import notices_at

    return notices_at(site, path)
