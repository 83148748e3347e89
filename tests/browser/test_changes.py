"""The page of changes in a browser."""


def test_a_reader_on_a_phone_goes_from_a_change_to_its_sentence(vault, visit):
    vault.build()
    vault.edit("10_markdown/documents/meter-log.md", "12%", "13%")
    page = visit((vault.build("--since", vault.site) / "changes.html").as_uri(), phone=True)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_text("Affects one footnote").click()
    page.get_by_role("link", name="Meters cut use on both.").click()
    assert page.locator(":target").get_attribute("data-label") == "Verified (declared)"
