"""The page of changes in a browser."""

import pytest


@pytest.mark.parametrize("phone", [False, True])
def test_a_reader_goes_from_a_change_to_its_sentence(vault, visit, phone):
    vault.build()
    vault.edit("10_markdown/documents/meter-log.md", "12%", "13%")
    page = visit((vault.build("--since", vault.site) / "changes.html").as_uri(), phone=phone)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_text("Reaches one footnote").click()
    page.get_by_role("link", name="Meters cut use on both.").click()
    assert page.locator(":target").get_attribute("data-label") == "Verified"
