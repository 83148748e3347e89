"""How markers, the hint and the endnotes stand in a chapter and on the first page."""

import pytest
from playwright.sync_api import expect

CHAPTER = "chapters/03-what-to-do.html"
ALONE = """(prose) => {
  const alone = new Set();
  for (let width = 300; width < 720; width += 7) {
    prose.style.width = `${width}px`;
    for (const marker of prose.querySelectorAll(".ap-marker")) {
      const words = [...marker.previousElementSibling.getClientRects()].at(-1);
      if ([...marker.getClientRects()].at(-1).left < words.right - 1) alone.add(marker.textContent);
    }
  }
  return [...alone];
}"""


def test_no_marker_starts_a_line_at_any_width(visit, example_url):
    assert visit(example_url + CHAPTER).locator(".ap-prose").evaluate(ALONE) == []


@pytest.mark.parametrize("path", [CHAPTER, "index.html"])
def test_the_hint_is_one_line_and_needs_scripts(visit, example_url, path):
    hint = visit(example_url + path).locator(".ap-help")
    expect(hint).to_have_text("Select a footnote’s number to see its evidence. Cite a sentence")
    assert hint.bounding_box()["height"] <= hint.locator("button").bounding_box()["height"] + 2
    expect(visit(example_url + path, java_script_enabled=False).locator(".ap-help")).to_be_hidden()


def test_the_way_back_stands_on_an_endnotes_first_line(visit, example_url):
    page = visit(example_url + CHAPTER, java_script_enabled=False)
    for note in page.locator(".ap-endnotes > li").all():
        back = note.get_by_role("link", name="Back to the sentence").last
        assert back.bounding_box()["y"] == pytest.approx(note.bounding_box()["y"], abs=8)
        target = back.get_attribute("href")
        back.click()
        expect(page.locator(target)).to_be_in_viewport()


def test_a_card_on_the_first_page_leads_to_its_own_chapters_evidence(vault, visit):
    first = (vault.root / "40_output/01-findings.md").read_text(encoding="utf-8")
    second = first.replace("We looked at two sites. Meters cut", "Meters did cut")
    vault.write("40_output/02-more.md", second.replace("Together they", "In all they"))
    home = (vault.build() / "index.html").as_uri()
    page = visit(home)
    for number, chapter in enumerate(("01-findings", "02-more")):
        page.goto(home)
        marker = page.locator(".ap-opening").nth(number).locator("[data-cite]").first
        name = marker.get_attribute("id")
        marker.click()
        page.get_by_role("link", name="All the evidence").click()
        page.wait_for_url(f"**/chapters/{chapter}.evidence.html#{name}")
        expect(page.locator(":target")).to_contain_text("cut use on both")


def test_from_right_to_left_a_marker_does_not_join_the_figure_before_it(vault, visit):
    vault.edit("40_output/01-findings.md", "type: chapter", "type: chapter\nlang: ar")
    vault.edit("40_output/01-findings.md", "Together they drew 310 m³.", "\n\nالمجموع 310.")
    page = visit((vault.build() / "chapters/01-findings.html").as_uri())
    marker = page.locator(".ap-marker[href='#note_2']").bounding_box()
    assert marker["x"] + marker["width"] <= page.locator(".ap-trace").last.bounding_box()["x"]
