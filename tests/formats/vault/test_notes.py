"""What real notes contain, as the edition shows it."""

import pytest

from helpers.links import dead_links
from helpers.specimens import (
    CHAPTER,
    DISTILLATE,
    GROUNDED,
    LIBRARY,
    PUBLICATION,
    SETTINGS,
    SOURCE,
    TERM,
    VERIFIED,
)
from helpers.vaults import bundle_of, files_of, make_edition, nodes_of

TABLE = "| a | b |\n|---|---|\n| 1 | 2 |"
LONG = "A line of a text without blank lines.\n" * 200


def nodes(vault):
    return dict(make_edition(vault.root).nodes)


@pytest.mark.parametrize(
    ("typed", "passages"),
    [
        ("One\ntwo. ^x", {"x": "One two."}),
        ("One. ^x\nTwo\nlines. ^y", {"x": "One.", "y": "Two lines."}),
        ("- One ^x\n- Two ^y", {"x": "One", "y": "Two"}),
        ("- One ^x\n  - under\n  - own ^y", {"x": "One\nunder", "y": "own"}),
        ("- One ^x\n  > quoted", {"x": "One\nquoted"}),
        ("- One\n- Two\n\n^x", {"x": "One\nTwo"}),
        ("- One\n- Two\n^x", {"x": "One\nTwo"}),
        ("> One\n>\n> Two\n\n^x", {"x": "One\nTwo"}),
        ("> [!note] Title\n> Body\n\n^x", {"x": "Title\nBody"}),
        ("```\ntotal ^a9\n```\n^x", {"x": "total ^a9"}),
        (f"{TABLE}\n\n^x", {"x": "a | b\n1 | 2"}),
        (f"{TABLE}\n^x", {"x": "a | b\n1 | 2"}),
        (f"{TABLE} ^x", {"x": "a | b\n1 | 2"}),
        (f"{TABLE} ^x\n| 3 | 4 | ^y", {"x": "1 | 2", "y": "3 | 4"}),
        (f"{LONG}End. ^x", {"x": f"{LONG}End.".replace("\n", " ")}),
        ("word^er\n\n(^s24, ^s42)\n\n`a ^b`\n\na \\^b\n\n    a ^b", {}),
        (
            '<head><date when="1900">\nx</date></head> ^x',
            {"x": '<head><date when="1900"> x</date></head>'},
        ),
        ("$0.38 to $15.00, ~5 to ~10. ^x", {"x": "$0.38 to $15.00, ~5 to ~10."}),
        ("`[[ -s file ]]` and `[^7]` ^x", {"x": "[[ -s file ]] and [^7]"}),
        ("Own note.[^1] ^x\n\n[^1]: Its text. ^y", {"x": "Own note.[^1]", "y": "Its text."}),
        ("%% A ^x\n\n<!-- B ^y\n\n--> %% ^z", {"x": "%% A", "y": "<!-- B", "z": "--> %%"}),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_block_id_names(vault, typed, passages):
    vault.append(SOURCE, f"\n## More\n\n{typed}\n")
    vault.write(SETTINGS, "sources: full")
    found = {i.partition("#^")[2]: n.text for i, n in nodes(vault).items() if n.kind == "passage"}
    assert {name: text for name, text in found.items() if name[0] != "a"} == passages
    assert "a9" not in found


@pytest.mark.parametrize(
    ("typed", "quotations"),
    [
        ('"One\n  > two." (a)', [("One two.", "a")]),
        ('"One." (a)\n  > "Two." (b)', [("One.", "a"), ("Two.", "b")]),
        ('"One." (a)\n\n  > "Two." (b)', [("One.", "a"), ("Two.", "b")]),
        (
            '"A "b" (c) and “d”." (Doe (ed.), ch. 2 (end))',
            [('A "b" (c) and “d”.', "Doe (ed.), ch. 2 (end)")],
        ),
        ("„Eins.“ (Vorwort).", [("Eins.", "Vorwort")]),
        ('"1. See [[30_assertions/x]]" (a)', [("1. See [[30_assertions/x]]", "a")]),
        ('"A %% b %% <!-- c -->" (a) %% mine %%', [("A %% b %% <!-- c -->", "a")]),
    ],
)
def test_a_quotation_keeps_the_words_of_its_source(vault, typed, quotations):
    vault.edit(PUBLICATION, '"Wherever meters went in, leaks grew rarer." (guide2024, p. 4)', typed)
    vault.write(SETTINGS, f"allow: [{{code: E-COMMENT, path: {PUBLICATION}, reason: Its own.}}]")
    found = [node for node in nodes(vault).values() if node.kind == "quotation"]
    assert [(node.text, node.fact("citation")) for node in found] == quotations


def test_a_title_is_never_shortened_and_loses_only_its_prefix(vault):
    title = f"Use fell {'by a little, ' * 20}but only in summer"
    vault.edit(GROUNDED, "The sites used 310 m³ in the year", title)
    vault.edit(SOURCE, "title: Meter log", "title: 0123\n  scope: no")
    found = nodes(vault)
    titles = [found[path[:-3]].title for path in (GROUNDED, DISTILLATE, SOURCE)]
    assert titles == [title, "Meter log", "0123"]
    assert found[SOURCE[:-3]].fact("scope") == "no"


def test_unknown_sections_and_remarks_are_kept_and_comments_are_not(vault):
    vault.edit(DISTILLATE, "- Use fell", "All are estimates. %% hush %%\n\n- Use fell")
    vault.append(DISTILLATE, "\n## Method\n\nRead twice.\n<!--\nhush\n\nhush -->\n")
    vault.edit(CHAPTER, "We looked", "%%\nhush[^9]\n%%\nWe looked")
    files = files_of(vault.build())
    page = files["distillates/documents/meter-log.html"]
    assert b"All are estimates." in page and b"Method" in page and b"Read twice." in page
    assert [name for name, content in files.items() if b"hush" in content] == []


def test_a_comment_leaves_the_line_numbers_as_they_are(vault):
    vault.append(TERM, "%%\none\ntwo\n%%\n[[glossary/x]]")
    assert [finding["line"] for finding in vault.findings("--no-computations")] == [15]


def test_footnotes_named_reused_stacked_and_inside_a_posit(vault):
    vault.edit(CHAPTER, "both.[^1]", "both[^Use][^2], we found.[^use]")
    vault.edit(CHAPTER, "[^1]:", "[^use]:")
    vault.edit(CHAPTER, "worked twice", "worked twice[^use]")
    assert vault.findings("--no-computations") == []
    markers = [n for n in nodes_of(vault.build()).values() if n["kind"] in ("citation", "posit")]
    assert sorted(node["kind"] for node in markers) == ["citation"] * 5 + ["posit"]
    assert dead_links(vault.site, [node["url"] for node in markers]) == []


def test_a_key_given_twice_never_earns_the_higher_status(vault):
    vault.edit(VERIFIED, "\ncreated", "\nstatus: grounded\ncreated")
    assert nodes_of(vault.build("--draft"))[VERIFIED[:-3]]["status"] == "grounded"


def test_a_link_between_distillates_is_no_grounding(vault):
    vault.edit(DISTILLATE, " ^s1", " Unlike [[guide#^s1]]. ^s1")
    edges = bundle_of(vault.build())["edges"]
    under = [
        e["to"] for e in edges if (e["from"], e["kind"]) == (f"{DISTILLATE[:-3]}#^s1", "rests-on")
    ]
    assert under == [f"{SOURCE[:-3]}#^a1"]


@pytest.mark.parametrize(
    "record",
    [
        '{"id": 17, "title": "Guide"}',
        '[{"id": 17, "title": "Guide", "author": [{"literal": "Office"}],'
        ' "issued": {"literal": "n.d."}}]',
        '[{"id": "x"}, {"id": "17", "title": "Guide", "issued": {"date-parts": [["2024", "3"]]}}]',
        '{"id": 17, "title": "Guide", "author": "Office", "editor": [null, 3],'
        ' "issued": [[]], "URL": 1}',
    ],
)
def test_a_record_as_reference_managers_export_it(vault, record):
    vault.write(LIBRARY, record)
    vault.edit(PUBLICATION, "reference: guide2024", "reference: 17")
    found = nodes_of(vault.build())
    assert found["references/17"]["title"] == "Guide" and "references/x" not in found
