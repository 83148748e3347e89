"""`verify` reads a page as a browser does, also where a lenient parser would not."""

import pytest

from anchorpress.commands.verify.html_tree import UnreadablePageError, parse, visible_text

from helpers.tricky_markup import TRICKY_MARKUP, page_with


@pytest.mark.parametrize(("markup", "shown"), TRICKY_MARKUP.values(), ids=TRICKY_MARKUP)
def test_an_element_has_the_text_that_a_browser_shows(markup, shown):
    assert visible_text(parse(page_with(markup)).find(".//*[@id='x']")) == shown


def test_the_content_of_nested_templates_is_found_once_and_not_shown():
    root = parse('<p>a<template><b id="1">b</b><template><i id="2">c</i></template></template>')
    assert [element.get("id") for element in root.iterfind(".//*[@id]")] == ["1", "2"]
    assert visible_text(root) == "a"


def test_a_template_in_svg_is_an_ordinary_element():
    assert parse("<svg><template><g>a</g></template></svg>").findtext(".//template/g") == "a"


def test_a_huge_text_is_read_to_its_end():
    text = "a" * 11_000_000 + "z"  # some parsers stop at 10 MB
    assert visible_text(parse(f"<p>{text}</p><p>after</p>")) == text + "after"


def test_a_page_just_within_the_depth_limit_is_read():
    assert visible_text(parse("<div>" * 498 + "deep")) == "deep"


@pytest.mark.parametrize("start", ["", "<template>"])
def test_a_deeper_page_is_refused(start):
    with pytest.raises(UnreadablePageError, match="nested too deeply"):
        parse(start + "<div>" * 499)


def test_an_empty_page_has_no_text():
    assert visible_text(parse("")) == ""
