"""An SVG's file can do nothing when it is opened as a page."""

from xml.etree import ElementTree

import pytest

from anchorpress.model.drawings import drawing_file, drawing_in

START = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def svg(content, attributes='width="40" height="20"'):
    return f"{START} {attributes}>{content}</svg>".encode()


def test_a_plain_drawing_is_its_own_file():
    drawing = svg('<style>g{fill:url(#a)}</style><use xlink:href="#b"/><text>1, 2</text>')
    assert drawing_file(drawing) == drawing == drawing_in(drawing)


@pytest.mark.parametrize(
    "drawing",
    [
        svg("<script>alert(1)</script>"),
        svg("", 'onload="alert(1)"'),
        svg('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Words</p></foreignObject>'),
        svg('<a href="#a"><set attributeName="href" to="javascript:alert(1)"/></a>'),
        svg('<use href="data:image/svg+xml,x"/>'),
        svg("<style>@import 'https://example.org/a.css';</style>"),
        svg("<style>g{fill:u\\72l(https://example.org/a)}</style>"),
        svg('<g style="cursor:URL( //example.org/a)"/>'),
        b'<!DOCTYPE svg [<!ATTLIST svg onload CDATA "alert(1)">]>' + svg(""),
        b'<html xmlns="http://www.w3.org/1999/xhtml"/>',
        b"version https://git-lfs.github.com/spec/v1",
    ],
)
def test_any_other_is_set_into_an_image_and_comes_back_whole(drawing):
    file = drawing_file(drawing)
    (image,) = ElementTree.fromstring(file)
    assert image.get("href").startswith("data:image/svg+xml;base64,")
    assert drawing_in(file) == drawing


@pytest.mark.parametrize(
    ("attributes", "size"),
    [
        ('width="4cm" height="20" viewBox="0 0 9 9"', {"width": "4cm", "height": "20"}),
        ('width="100%" viewBox="5,5 30 10"', {"width": "100%", "viewBox": "0 0 30 10"}),
        ("""width='"/>'""", {"width": '"/>'}),
    ],
)
def test_the_image_has_the_size_of_the_drawing(attributes, size):
    root = ElementTree.fromstring(drawing_file(svg("<script/>", attributes)))
    assert root.attrib == {"id": "anchorpress-image", **size}
