"""The pages that a citation names."""

import pytest

from anchorpress.model.cited_pages import cited_pages


@pytest.mark.parametrize(
    ("citation", "pages"),
    [
        ("guide2024, p. 12", "12"),
        ("Guide 2024, p.12", "12"),
        ("Guide, p 12", "12"),
        ("Guide, p12", "12"),
        ("Guide, p.\u00a012, n. 3", "12"),
        ("Guide, Page 12", "12"),
        ("Guide, pp. 12–14", "12 13 14"),
        ("Guide, pp. 12--14", "12 13 14"),
        ("Guide, pages 12 to 14", "12 13 14"),
        ("Guide, pp. 112-14", "112 113 114"),
        ("Guide, pp. 12, 15 and 17", "12 15 17"),
        ("Guide, S. 12f.", "12 13"),
        ("Guide, S. 12 f.", "12 13"),
        ("Guide, S. 12/13", "12 13"),
        ("Guide, Seite 12", "12"),
        ("Guide, 12-14", "12 13 14"),
        ("Guide, p. xii", "xii"),
        ("Guide, pp. viii–x", "viii ix x"),
        ("Guide, S. XIV", "xiv"),
        ("Guide 2019: 12", "12"),
        ("Guide 2019a:12f.", "12 13"),
        ("Guide, vol. 3, sec. 2, p. 7", "7"),
        ("Guide, p. 2019", "2019"),
    ],
)
def test_pages_are_read_as_people_cite_them(citation, pages):
    assert cited_pages(citation).names == tuple(pages.split())


@pytest.mark.parametrize(
    "citation",
    [
        "guide2024",
        "Guide, 2019",
        "Guide, 2019–2021",
        "Guide, 2019-20",
        "Guide, sec. 12",
        "Guide, s. 12",
        "Guide, § 12",
        "Guide, §§ 12-14",
        "Guide, ch. 3-4",
        "Guide, para. 12",
        "Guide, p. 3.2",
        "Guide, p. A-3",
        "Guide, 2024-03-12",
        "Guide 2019: 12 rules for crews",
        "Guide 2019: 3.2",
        "P. Li 2019",
        "S. Xi 2019",
        "S. V. Rao 2019",
        "Act, § 5 Abs. 1 S. 2",
        "410 U.S. 113",
        "https://example.org/p12",
        "Guide, step 4",
        "Guide, n.p.",
        "Guide, p. civil law",
    ],
)
def test_what_may_be_something_else_is_no_page(citation):
    assert cited_pages(citation).names == ()


def test_an_open_range_takes_in_the_pages_that_follow():
    assert {"12", "13", "20"} <= set(cited_pages("Guide, S. 12ff.").names)
