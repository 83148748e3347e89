"""A card whose markup the vault has replaced."""

from playwright.sync_api import expect

from helpers.restyled import restyle


def test_a_restyled_card_opens_with_its_own_steps_and_badges(vault, visit, serve_site):
    restyle(vault)
    page = visit(serve_site(vault.build()) + "chapters/01-findings.html")
    page.locator("[data-cite]").first.click()
    card = page.locator("[data-card]")
    expect(card.locator(".house-card")).to_have_text("From the archive")
    expect(card.locator(".house-step blockquote").first).to_be_visible()
    card.locator("[data-steps] > summary").click()
    expect(card.locator(".house-step .house-badge").first).to_be_visible()
    expect(page.locator(".ap-badge")).to_have_count(0)
    card.locator("[data-close]").click()
    expect(card).to_have_count(0)


def test_steps_that_hide_what_they_are_stand_unfolded_in_the_least_of_shells(vault, visit):
    vault.write("anchorpress.yml", "templates: look")
    vault.write(
        "look/parts/chain.html",
        "{% macro step(kind, kind_label, role, badge, content) %}{{ content }}{% endmacro %}",
    )
    vault.write(
        "look/parts/card.html",
        '{% macro shell(evidence) %}<div class="ap-card" data-card><b id="card_title"></b>'
        '<a data-sidecar>More</a><div class="ap-card__body"></div></div>{% endmacro %}',
    )
    page = visit((vault.build("--no-computations") / "chapters/01-findings.html").as_uri())
    page.locator("[data-cite]").first.click()
    expect(page.locator("[data-card] blockquote")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#card_title")).to_contain_text("Note 2")
