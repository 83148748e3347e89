"""Citing and querying a sentence in the browser."""

from urllib.parse import parse_qs, urlsplit

from helpers.vaults import bundle_of

CHAPTER, PAGE = "40_output/01-findings.md", "chapters/01-findings.html"
BARE = "We looked at two sites."
IMPRINT = """\
title: Meters
authors: [Audit team, Finance]
publisher: The Waterworks
edition: Second edition
contact: audit@example.org
"""


def open_chapter(vault, visit, settings=IMPRINT, *flags, serve=None, **options):
    vault.write("anchorpress.yml", settings)
    site = vault.build(*flags)
    return visit(f"{serve(site) if serve else site.as_uri() + '/'}{PAGE}", **options)


def identifier(site):
    return bundle_of(site)["build"]["id"].removeprefix("sha256:")[:12]


def sentence(page, words):
    return page.locator("[data-sentence]", has_text=words).first


def bar(page):
    return page.locator(".ap-citebar")


def choose(page, words):
    """Wherever its links and figures are."""
    sentence(page, words).dispatch_event("click")
    return bar(page)


def citation(page, place):
    """Its lines, from the bar or a card."""
    place.locator("[aria-haspopup=dialog]:not([data-opens])").click()
    lines = page.locator("dialog [data-citation]").text_content().split("\n")
    page.keyboard.press("Escape")
    page.locator("dialog").wait_for(state="detached")
    return lines


def mail(place):
    """The whole address, and its fields."""
    address = place.locator("a[href^='mailto:']").get_attribute("href")
    fields = parse_qs(urlsplit(address).query, strict_parsing=True, errors="strict")
    return address, {name: value for name, (value,) in fields.items()}
