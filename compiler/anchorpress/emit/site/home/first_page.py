"""Render the first page: the imprint, the report's own opening, and how far it is checked."""

from collections.abc import Mapping

from anchorpress.emit.bundle import build_id
from anchorpress.emit.overview import recorded_words
from anchorpress.emit.site import navigation
from anchorpress.emit.site.home.check_panel import panel_rows, sentence_counts
from anchorpress.emit.site.home.openings import openings
from anchorpress.emit.site.paged_list import Index
from anchorpress.emit.site.render.cards import CARD_SCRIPTS, CARD_STYLES
from anchorpress.emit.site.render.page_prose import PageWriter
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.support.version import GENERATOR

STYLE = "assets/css/home.css"
_MOST_DOUBTS = 3  # of each sort; the rest are on their list


def first_page(site: Site, lists: Mapping[str, Index]) -> bytes:
    edition, text = site.edition, site.text
    about, shown = edition.about, openings(site)
    sentences = sentence_counts(site, lists)
    floor = edition.min_status
    values = {
        "title": about.title,
        "about": about,
        "authors": text.listed(about.authors),
        "date": edition.date,
        "description": PageWriter(site.html, parts=True).write(about.description),
        "offers": list(site.navigation.links("offers")),
        "openings": shown.each,
        "cards": shown.cards,
        "sentences": sentences,
        "sentence_total": sum(count.number for count in sentences),
        "rows": panel_rows(site, lists),
        "recorded": recorded_words(edition, text),
        "queries": lists["query"].excerpt(_MOST_DOUBTS),
        "disputes": lists["dispute"].excerpt(_MOST_DOUBTS),
        "chapters": lists["chapter"].excerpt(navigation.MOST_CHAPTERS if about.summary else 0),
        "topics": lists["topic"].excerpt(0 if edition.chapters else navigation.MOST_CHAPTERS),
        "left_out": edition.chapters_left_out,
        "min_status": text.word("status", floor, ".label") if floor else None,
        "method": file_url(navigation.METHOD),
        "build_id": build_id(edition),
        "generator": GENERATOR,
    }
    return site.page(
        navigation.HOME,
        "project.html",
        values,
        title=about.title,
        scripts=CARD_SCRIPTS if shown.each else (),
        styles=(*CARD_STYLES, STYLE),
    )
