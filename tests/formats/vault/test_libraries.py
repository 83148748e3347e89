"""CSL files as reference managers write them, and as people type them."""

import json
from pathlib import Path

import pytest

from anchorpress.formats.vault.read.zotero import as_csl, item_key
from anchorpress.model.pairs import text_digest

from helpers.leaks import found_in, marker
from helpers.reviewing import judge, prompts
from helpers.specimens import LIBRARY, PUBLICATION, SETTINGS
from helpers.vaults import bundle_of, files_of, make_edition, nodes_of, run
from helpers.zotero import ACCOUNT, ARTICLE, MANUSCRIPT, URI, cite

# Written by release 0.4.0 for the quotation from ARTICLE.
VERDICT = (Path(__file__).parent / "samples/zotero-verdict-0.4.0.jsonl").read_text("utf-8")
GUIDE = PUBLICATION.removesuffix(".md")
RECORD = '{"id": "guide2024", "title": "Metering"}'


def with_account(site):
    """One of our scripts lists the digits in their order."""
    found = found_in(site, [ACCOUNT]).get(ACCOUNT, [])
    return [name for name in found if not name.startswith("assets/js/")]


@pytest.mark.parametrize(
    ("record_id", "key"),
    [
        (URI, "ABCD2345"),
        ("http://zotero.org/users/local/a1B2c3D4/items/ABCD2345", "ABCD2345"),
        ("https://www.zotero.org/groups/1234567/water/items/ABCD2345/", "ABCD2345"),
        ("zotero://select/groups/1234567/items/ABCD2345", "ABCD2345"),
        ("1234567/ABCD2345", "ABCD2345"),
        ("zotero://select/library/items/ABCD2345", None),
        ("https://doi.org/10.5555/ABCD2345", None),
        ("10.5555/ABCD2345", None),
        ("https://www.zotero.org/groups/1234567/water/items/ABCD2345/library", "ABCD2345"),
        ("https://api.zotero.org/users/1234567/items/ABCD2345?format=csljson", "ABCD2345"),
        ("2019/12345678", None),
        ("2020/REPORT01", None),
    ],
)
def test_which_ids_name_a_library(record_id, key):
    assert item_key(record_id) == key


def test_the_number_of_a_library_is_in_no_file_and_no_prompt(vault):
    site = cite(vault, ARTICLE).build()
    assert nodes_of(site)["references/ABCD2345"]["url"] == "sources/references/abcd2345.html"
    assert with_account(site) == []
    (prompt,) = (each["prompt"] for each in prompts(vault) if each["id"] == f"{GUIDE}#^s1")
    assert "Waals, 2022, Growth of Escherichia coli in H₂O [ABCD2345]\n" in prompt
    run("verify", site, "--vault", vault.root, expect=0)


@pytest.mark.parametrize("record_id", [URI, f"{ACCOUNT}/ABCD2345"])
def test_no_byte_of_a_site_depends_on_the_number_of_a_library(vault, record_id):
    twin = ARTICLE | {"id": "7654321/ABCD2345"}
    cite(vault, ARTICLE | {"id": record_id, "URL": URI}, twin)
    vault.edit(PUBLICATION, "(guide2024,", f"({record_id},")
    before = files_of(vault.build())
    for path in (LIBRARY, PUBLICATION):
        vault.write(path, vault.read(path).replace(ACCOUNT, "2345678"))
    assert files_of(vault.build()) == before
    run("verify", vault.site, "--vault", vault.root, expect=0)


@pytest.mark.parametrize(
    ("change", "published"),
    [
        ({}, {"archive", "archive_location", "call-number"}),
        ({"type": "book"}, set()),
        ({"type": "report", "DOI": "10.5555/a"}, set()),
        ({"archive": ""}, set()),
    ],
)
def test_a_shelf_mark_is_published_only_where_a_reader_needs_it(vault, change, published):
    keys = ("archive", "archive_location", "call-number", "status", "references", "dimensions")
    words = {key: marker(key) for key in keys}
    found = found_in(cite(vault, MANUSCRIPT | words | change).build(), words.values())
    assert {key for key in keys if words[key] in found} == published


def test_a_record_with_only_an_id_builds_and_verifies(vault):
    site = cite(vault, {"id": URI}).build()
    assert with_account(site) == []
    run("verify", site, expect=0)


def test_another_id_keeps_its_address(vault):
    edition = make_edition(cite(vault, {"id": "https://doi.org/10.5555/a"}).root)
    address = edition.addresses.url("references/https://doi.org/10.5555/a")
    assert address == "sources/references/https---doi.org-10.5555-a-2d60a7c759.html"


def test_one_key_in_two_libraries_is_two_works(vault):
    other = URI.replace("users/1234567", "groups/7654321")
    vault.write(f"{GUIDE}-2.md", vault.read(PUBLICATION).replace("guide2024", other))
    edition = make_edition(cite(vault, ARTICLE, {"id": other, "title": "Another"}).root)
    works = {n.id: n.title for n in edition.of_kind("source") if n.id.startswith("references/")}
    assert sorted(works.values()) == ["Another", "Growth of Escherichia coli in H₂O"]
    assert all(len(name) == len("references/ABCD2345-00000000") for name in works)


@pytest.mark.parametrize("name", [f"references/{URI}", "references/ABCD2345"])
def test_the_settings_and_the_ledger_take_either_name(vault, name):
    quotation = f"{GUIDE}#^s1/quotation/1"
    cite(vault, ARTICLE).write(SETTINGS, f'disclose: {{"{name}": none}}')
    assert make_edition(vault.root)[quotation].withheld == "undisclosed"
    vault.write("takedowns.yml", f"- {{id: '{name}', by: Board, date: 2026-01-09, reason: Wrong.}}")
    assert make_edition(vault.root)[quotation].withheld == "withdrawn"


def bindings(vault):
    edges = (edge for edge in bundle_of(vault.build())["edges"] if edge["from"] == f"{GUIDE}#^s1")
    return [verdict["binding"] for edge in edges for verdict in edge.get("verdicts", ())]


def test_a_verdict_of_the_last_release_stays_bound_until_the_record_changes(vault):
    cite(vault, ARTICLE).write("checks/review.jsonl", VERDICT)
    assert bindings(vault) == ["bound"]
    vault.edit(LIBRARY, "Growth", "Decline")
    assert bindings(vault) == ["changed"]


def test_a_verdict_of_the_last_release_on_a_citation_with_the_whole_id_stays_bound(vault):
    cite(vault, ARTICLE).edit(PUBLICATION, "(guide2024,", f"({URI},")
    record = json.loads(VERDICT)
    record["context_sha256"]["lower.citation"] = text_digest(text_digest(f"{URI}, p. 4"))
    vault.write("checks/review.jsonl", json.dumps(record))
    assert bindings(vault) == ["bound"]
    vault.edit(PUBLICATION, "p. 4", "p. 5")
    assert bindings(vault) == ["changed"]


def test_an_answer_to_a_prompt_of_the_last_release_still_counts(vault):
    answer = {key: json.loads(VERDICT)[key] for key in ("id", "prompt_hash", "verdict")}
    assert "recorded checked.machine-review" in judge(cite(vault, ARTICLE), [answer], "--apply")
    vault.write("checks/copied.jsonl", json.dumps(answer | {"verdict": "contradicts"}))
    assert "W-OBJECTION" in vault.codes()


def test_other_spellings_of_a_variable():
    record = as_csl(
        {"event": "Congress", "doi": "10.5555/a", "shortTitle": "A", "title-short": "B"}
    )
    assert [record[key] for key in ("event-title", "DOI", "title-short")] == [
        "Congress",
        "10.5555/a",
        "B",
    ]


def test_extra_gives_variables_and_no_remarks(vault):
    secret = marker("remark")
    lines = ["DOI: 10.5555/extra", "issued: 2020/2021", "Director: Varda || Agnès", "type: song"]
    labels = "Status Editor Submitted Mine Issue Publisher Event Genre Medium Number Court ISBN"
    lines += [f"{label}: {secret}" for label in labels.split()]
    lines += [f"PMID: 123 {secret}", "Submitted: 1999-01-02"]
    site = cite(vault, {"title": "Wells", "issued": 2020, "note": "\n".join(lines)}).build()
    assert nodes_of(site)["references/guide2024"]["source"]["formatted"] == (
        "Varda, A. (Director). (2020–2021). Wells [Audio recording]. https://doi.org/10.5555/extra"
    )
    assert found_in(site, [secret]) == {}
    assert "submitted" not in nodes_of(site)["references/guide2024"]["source"]["reference"]


@pytest.mark.parametrize(
    "content",
    [
        RECORD,
        f"\ufeff[\r\n{RECORD}\r\n]\r\n",
        f'{{"items": [{RECORD}]}}',
        f'{{"references": [{RECORD}]}}',
        f'{{"guide2024": {RECORD}}}',
        '[{"id": " guide2024", "title": ["\\nMetering "]}]',
    ],
)
def test_a_file_is_read_in_each_usual_form(vault, content):
    vault.write(LIBRARY, content)
    assert make_edition(vault.root)["references/guide2024"].title == "Metering"


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (f"[\n{RECORD},\n\n]", 2, "trailing comma"),
        (f"[\n{RECORD}\n{RECORD}]", 3, "a comma is missing"),
        (f"[{RECORD}]\n[{RECORD}]", 2, "Put all into one list"),
        (f"```json\n[{RECORD}]\n```", 1, "Markdown fence"),
        (f"[\n// mine\n{RECORD}]", 2, "no comments"),
        ('[\n{"id": “guide2024”}]', 2, "straight double quotes"),
        ('[\n{"id":\u00a0"guide2024"}]', 2, "unusual space"),
        ('[\n{"id": "guide2024",\n"volume": NaN}]', 3, "only null, true and false"),
        (f"[\n{RECORD}\n", 2, "ends before"),
        (f"[{RECORD}]".encode("utf-16"), 1, "UTF-8"),
        (f'{{"items": [\n{RECORD},\n{{"title": "{{["}}]}}', 3, "Record 2 has no usable `id`"),
        (f'{{"items": [{{"itemType": "book"}}, {{"itemType": "book"}}, {RECORD}]}}', 1, "Zotero's"),
    ],
)
def test_a_mistake_gets_one_finding_with_its_line_and_cause(vault, content, line, cause):
    vault.write(LIBRARY, content)
    (finding,) = vault.findings("--no-computations")
    assert (finding["path"], finding["line"]) == (LIBRARY, line)
    assert cause in finding["message"]
