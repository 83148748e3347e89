"""Chromium confirms the texts that the tests of `verify` expect of tricky markup."""

from helpers.tricky_markup import TRICKY_MARKUP, page_with


def test_chromium_shows_the_expected_texts(browser):
    with browser.new_context() as context:
        page = context.new_page()
        for name, (markup, shown) in TRICKY_MARKUP.items():
            page.set_content(page_with(markup))
            assert "".join(page.inner_text("#x").split()) == shown, name
