"""What must hold on every page, for a hand-made edition and for the example vault."""

import re

import pytest

from anchorpress.emit.site.outputs import site_outputs
from anchorpress.emit.site.render.steps import steps_of
from anchorpress.emit.site.site import CONTENT_SECURITY_POLICY, Site

from helpers import handmade
from helpers.links import dead_links
from helpers.markup import parse, with_ids, words


@pytest.fixture(scope="module", params=["handmade", "example"])
def edition(request):
    if request.param == "handmade":
        return handmade.every_state()
    return request.getfixturevalue("example_edition")


@pytest.fixture(scope="module")
def folder(edition, tmp_path_factory):
    return handmade.write(site_outputs(edition), tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def pages(edition, folder):
    ids = {edition.addresses.url(name): name for name in edition.nodes}
    return [with_ids(parse(file.read_bytes()), ids) for file in folder.rglob("*.html")]


def marked(pages, attribute):
    found = [(e.get(attribute), e) for page in pages for e in page.iterfind(f".//*[@{attribute}]")]
    assert found
    return found


def test_none_of_our_own_markup_is_shown_as_text(example_site):
    pages = list(example_site.rglob("*.html"))
    assert len(pages) > 50
    assert [page.name for page in pages if re.search(b"&lt;[a-z/]", page.read_bytes())] == []


def test_every_link_and_every_nodes_address_opens(edition, folder):
    assert dead_links(folder, also=map(edition.addresses.url, edition.nodes)) == []


def test_the_crawler_sees_each_kind_of_dead_link(tmp_path):
    dead = ["#inert", "#twice", "../index.html", "/index.html", "Index.html", "gone.html"]
    links = "".join(f'<a href="{address}">' for address in [*dead, "index.html#fine"])
    (tmp_path / "index.html").write_text(
        f'<p id="fine"><p id="twice"><p id="twice"><template><p id="inert">{links}</template>'
    )
    assert [address for _, address in dead_links(tmp_path)] == dead


def test_marked_text_titles_and_statuses_are_the_editions(edition, pages):
    for node_id, element in marked(pages, "data-text"):
        assert words(element) == " ".join(edition[node_id].text.split())
    for node_id, element in marked(pages, "data-title"):
        assert words(element) == edition[node_id].title
    for node_id, element in marked(pages, "data-of"):
        assert element.get("data-status") == edition.status(edition[node_id])


def test_each_marker_stands_once_among_the_chapters(edition, folder):
    pages = [parse(file.read_bytes()) for file in folder.glob("chapters/**/*.html")]
    markers = [node.id for node in (*edition.of_kind("citation"), *edition.of_kind("posit"))]
    assert sorted(node_id for node_id, _ in marked(pages, "data-cite")) == sorted(markers)


def test_pages_run_only_the_sites_own_script_files(pages):
    for page in pages:
        assert page.find(".//meta[@http-equiv]").get("content") == CONTENT_SECURITY_POLICY
        for script in page.iter("script"):
            assert script.get("id") == "__config" or re.match(
                r"(/|(\.\./)*)assets/", script.get("src")
            )
        attributes = {name for element in page.iter() for name in element.attrib}
        assert not [name for name in attributes if name.startswith("on") or name == "style"]
        assert len(list(page.iter("h1"))) == 1


def test_no_path_is_offered_twice_or_in_upper_case(edition):
    paths = [output.path for output in site_outputs(edition)]
    assert len(set(paths)) == len(paths)
    assert [path for path in paths if path != path.lower()] == []


def test_a_page_is_the_same_whichever_pages_were_made_before_it(edition, folder):
    for output in reversed(list(site_outputs(edition))):
        assert output.render() == (folder / output.path).read_bytes(), output.path


def test_a_step_that_is_filled_in_is_the_one_that_the_macros_give(edition):
    steps = steps_of(Site(edition).html)
    assert [name for name in edition.nodes if steps.whole(name) != steps.holding(name)] == []
