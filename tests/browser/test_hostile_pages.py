"""No script or request comes of a vault's text, nor any violation of the security policy."""

from helpers.hostile import TEXT, hostile_vault, listener
from helpers.leaks import marker


def test_text_stays_text_in_pages_cards_and_search(visit, tmp_path):
    with listener() as (host, asked):
        vault, flags = hostile_vault(tmp_path / "vault", host)
        site = vault.build(*flags)
        page = visit((site / "index.html").as_uri())

        def assert_inert():
            assert page.evaluate("window.pwned") is None
            assert page.locator("x-pwn, [pwn], iframe").count() == 0

        word = marker("document-open passage 1")
        page.locator("input[data-search]").fill(word)
        assert word + TEXT[:20] in page.locator("a[data-hit]").first.text_content()
        assert_inert()

        chapter = next(site.glob(f"chapters/{marker('document-open chapter: file name')}*"))
        stem = chapter.name.partition(".")[0]
        page.goto(chapter.with_name(f"{stem}.html").as_uri())
        page.locator("a[data-cite]").first.click()
        assert word + TEXT in page.locator("[data-card]").text_content()
        assert_inert()

        for other in (*site.glob(f"chapters/{stem}.*.html"), site / "chapters/attacks.html"):
            page.goto(other.as_uri())
            assert_inert()
        drawing = page.locator("article img[src$='.svg']")
        assert drawing.evaluate("image => image.naturalWidth") == 9
        page.goto(drawing.evaluate("image => image.src"))
        assert page.evaluate("top.pwned") is None
    assert asked == []
