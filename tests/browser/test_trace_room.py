"""To make room for a lit figure, a card shortens the texts above it."""

import pytest

from helpers.specimens import SETTINGS
from helpers.tracing import add_chain

LONG = "The crews walked the line and wrote down what they saw on the way. " * 9


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_button_that_undoes_that_covers_no_words(visit, vault, language):
    vault.write(SETTINGS, f"language: {language}")
    add_chain(vault, "They paid 118.", "We paid 118.", statement=LONG, assertion=LONG)
    page = visit((vault.build() / "chapters/01-findings.html").as_uri(), phone=True)
    page.locator(".ap-trace", has_text="118").tap()
    page.wait_for_selector(".ap-unfold:not(:empty)")
    gaps = page.locator(".ap-unfold").evaluate_all(
        """all => all.map(button => button.getBoundingClientRect().left
            - button.previousElementSibling.getBoundingClientRect().right)"""
    )
    assert min(gaps) >= 0
