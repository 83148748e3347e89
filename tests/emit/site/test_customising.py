"""Languages, branding, template overrides and extensions."""

import re
from string import Formatter

import pytest
from msgspec.structs import replace

from anchorpress.emit import interface_text
from anchorpress.emit.output import Output
from anchorpress.emit.site.branding import brand_style, contrast
from anchorpress.emit.site.navigation import ExtensionLink
from anchorpress.emit.site.outputs import site_outputs
from anchorpress.emit.site.site import Extension
from anchorpress.formats.registry import rules_by_code
from anchorpress.model.edition import Branding
from anchorpress.support.errors import AnchorpressError

from helpers import handmade
from helpers.markup import parse, words


def render(path, extensions=(), **about):
    edition = handmade.every_state(about=replace(handmade.every_state().about, **about))
    outputs = {output.path: output for output in site_outputs(edition, extensions)}
    return outputs[path].render().decode()


@pytest.mark.parametrize("language", sorted(interface_text.languages() - {"en"}))
def test_a_language_has_the_keys_and_placeholders_of_english(language):
    def placeholders(language):
        return {
            key: {name for _, name, _, _ in Formatter().parse(words) if name}
            for key, words in interface_text.catalogue(language).items()
        }

    assert placeholders(language) == placeholders("en")


def test_a_formats_own_wording_outranks_a_translation_of_anothers(monkeypatch):
    catalogues = {
        "en": {"meaning": "signed off", "other.meaning": "self-declared"},
        "de": {"meaning": "abgenommen"},
    }
    monkeypatch.setattr(interface_text, "catalogue", catalogues.get)
    assert interface_text.Text("de", "vault")("meaning") == "abgenommen"
    assert interface_text.Text("de", "other")("meaning") == "self-declared"


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", ["3 Sep 2025", "1 Mar 2026", "2025-13-01", "20250903", "12,345"]),
        ("de", ["3. Sept. 2025", "1. März 2026", "2025-13-01", "20250903", "12.345"]),
    ],
)
def test_dates_and_numbers_are_written_as_the_language_does(language, written):
    text = interface_text.text_for(language, "vault")
    dates = map(text.date, ["2025-09-03", "2026-03-01", "2025-13-01", "20250903"])
    assert [*dates, text.number(12345)] == written


@pytest.mark.parametrize("language", sorted(interface_text.languages()))
def test_a_language_counts_as_babel_says(language):
    ours, babels = interface_text.counting_in(language), interface_text.counting_by_babel(language)
    for count in (*range(125), 999, 1000, 1001, 12_345, 1_000_000, 1_234_567_890):
        assert [way(count) for way in ours] == [way(count) for way in babels]


def test_the_text_that_is_kept_between_runs_follows_its_file(monkeypatch, tmp_path):
    monkeypatch.setattr(interface_text, "_FOLDER", tmp_path)
    for home in ("Übersicht", "Übersicht", "Anfang"):
        (tmp_path / "xx.yml").write_text(f"nav.home: {home}\n", "utf-8")
        assert interface_text.catalogue.__wrapped__("xx") == {"nav.home": home}


def test_a_count_takes_its_languages_plural_form(monkeypatch):
    polish = {"f.one": "{count} plik", "f.few": "{count} pliki", "f.other": "{count} plików"}
    monkeypatch.setattr(interface_text, "catalogue", {"en": {}, "pl": polish}.get)
    counts = [interface_text.Text("pl", "vault").count("f", n) for n in (1, 22, 5)]
    assert counts == ["1 plik", "22 pliki", "5 plików"]


def test_a_chapters_language_sets_its_interface():
    page = parse(render("chapters/zwei.html"))
    assert page.get("lang") == "de-AT"
    assert "Validiert 7. Jan. 2026" in words(page)
    assert page.find(".//script[@src='../assets/text/de.js']") is not None
    assert '"kind.passage": "Textstelle"' in render("assets/text/de.js")


def test_a_language_without_text_falls_back_to_english():
    page = parse(render("index.html", language="fr"))
    assert (page.get("lang"), page.find(".//header").get("lang")) == ("fr", "en")


def test_title_logo_footer_and_legal_links_are_shown_as_text():
    legal = (("Imprint", "https://example.org/imprint"),)
    branding = Branding(logo="map.svg", footer=handmade.HOSTILE, legal=legal)
    page = parse(render("terms/berth.html", title=handmade.HOSTILE, branding=branding))
    assert words(page.find(".//title")) == f"Berth – {handmade.HOSTILE}"
    assert page.find(".//header//img").get("src") == "../files/map.svg"
    assert words(page.find(".//footer")).startswith(f"{handmade.HOSTILE} Imprint")


@pytest.mark.parametrize("colour", ["#ffff00", "#000000", "#ffffff", "#777777", "#0000ff"])
def test_any_brand_colour_gives_readable_text(colour):
    style = brand_style(Branding(primary=colour)).decode()
    header, ink, light, dark = (tuple(bytes.fromhex(c)) for c in re.findall(r"#(\w{6})", style))
    assert contrast(header, ink) >= 4.5
    assert contrast(light, (255, 255, 255)) >= 4.5
    assert contrast(dark, (30, 37, 44)) >= 4.5


def test_an_override_can_build_on_the_template_that_it_replaces():
    override = '<p>Checked by the clerk.</p>{% include "default/note.html" %}'
    page = render("assertions/long.html", branding=Branding(templates={"note.html": override}))
    assert "Checked by the clerk." in page
    assert "What this rests on" in page


def without_id(content):
    """An override gives the edition another ID, which some files name whole or by its start."""
    return re.sub(rb"\b[0-9a-f]{12,}\b", b"", content)


def test_a_badge_that_an_override_parts_from_its_link_names_its_node():
    row = "{% macro row(link, badge) %}{{ badge }} <b>{{ link }}</b>{% endmacro %}"
    page = render("contents/assertions.html", branding=Branding(templates={"parts/node.html": row}))
    assert "data-of=" in page and 'data-of="."' not in page


def test_our_own_templates_give_the_same_pages_in_the_sandbox():
    plain = handmade.every_state()
    branding = Branding(templates={"index.html": '{% include "default/index.html" %}'})
    sandboxed = handmade.every_state(about=replace(plain.about, branding=branding))
    for ours, theirs in zip(site_outputs(plain), site_outputs(sandboxed), strict=True):
        assert without_id(ours.render()) == without_id(theirs.render())


@pytest.mark.parametrize(
    ("name", "override"),
    [
        ("note.html", "{% if %}"),
        ("note.html", "{{ nothing }}"),
        ("note.html", "{{ 1 // 0 }}"),
        ("note.html", "{{ node._site }}"),
        ("note.html", "{{ t.__class__.__mro__ }}"),
        ("note.html", "{{ parts.append(1) }}"),
        ("note.html", '{% include "../pyproject.toml" %}'),
        ("parts/frame.html", "No macros."),
        ("parts/step.html", ""),
        ("unknown.html", ""),
    ],
)
def test_a_faulty_override_is_named(name, override):
    with pytest.raises(AnchorpressError, match=re.escape(name)):
        render("assertions/long.html", branding=Branding(templates={name: override}))


def test_an_override_is_told_of_a_template_that_does_not_exist():
    branding = Branding(templates={"note.html": '{% import "parts/gone.html" as gone %}'})
    with pytest.raises(AnchorpressError, match=r"line 1: there is no template parts/gone\.html"):
        render("assertions/long.html", branding=branding)


def test_an_override_is_told_of_interface_text_that_does_not_exist():
    branding = Branding(templates={"note.html": '{{ t("note.gone") }}'})
    with pytest.raises(AnchorpressError, match=r"line 1: there is no interface text.*'note\.gone'"):
        render("assertions/long.html", branding=branding)


def test_an_extension_adds_a_page_with_links_to_it():
    def outputs(site):
        values = {"name": "topic", "title": "X", "hint": "", "total": 0, "rows": [], "pages": []}
        path = "extra/page.html"
        yield Output(
            path, lambda: site.page(path, "index.html", values, title="X", scripts=["x.js"])
        )

    extensions = [
        Extension(outputs, (ExtensionLink("navigation", "index.topic", "extra/page.html"),))
    ]
    assert 'src="../x.js"' in render("extra/page.html", extensions)
    assert 'href="extra/page.html"' in render("index.html", extensions)
    sitemap = render("sitemap.xml", extensions, url="https://example.org/a/")
    assert "<loc>https://example.org/a/extra/page.html</loc>" in sitemap


def test_findings_are_said_in_the_sites_language(vault):
    vault.write("anchorpress.yml", "language: de\n")
    vault.edit("40_output/01-findings.md", "## Leaks", "Unsupported.\n\n## Leaks")
    page = (vault.build("--no-computations") / "method.html").read_text("utf-8")
    assert "Ein Absatz eines Kapitels hat keine Fußnote." in page


def test_the_english_of_a_finding_is_its_rules_summary():
    said = {
        key[5:]: words
        for key, words in interface_text.catalogue("en").items()
        if key[:5] == "rule."
    }
    assert said == {code: rules_by_code()[code].summary for code in said} != {}
