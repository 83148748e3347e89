"""A card whose markup the vault has replaced."""

from playwright.sync_api import expect

from helpers.restyled import restyle


def test_a_restyled_card_opens_with_its_own_steps_and_badges(vault, visit, serve_site):
    restyle(vault)
    page = visit(serve_site(vault.build()) + "chapters/01-findings.html")
    page.locator("[data-cite]").first.click()
    card = page.locator("[data-card]")
    expect(card.locator(".house-card")).to_have_text("From the archive")
    expect(card.locator(".house-step .house-badge").first).to_be_visible()
    expect(card.locator(".house-step blockquote").first).to_be_visible()
    expect(page.locator(".ap-badge")).to_have_count(0)
    card.locator("[data-close]").click()
    expect(card).to_have_count(0)
