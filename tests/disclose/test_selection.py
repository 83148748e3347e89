"""What `chapters` and `--min-status` include, and what they leave out."""

from anchorpress.pipeline import compile_vault
from anchorpress.project.options import BuildOptions
from anchorpress.support.caching import Memo

from helpers.markup import parse, words
from helpers.planted import Planted, Setting
from helpers.vaults import Vault, bundle_of, nodes_of

SECOND = "40_output/02-more"


def add_chapter(vault, assertion, text="It is so.", status="grounded"):
    link = f"[[30_assertions/{assertion}]]"
    fields = f'status: {status}\nchecked: {{validation: 2026-02-02}}\nassertions: ["{link}"]'
    dates = "posits: 0\ncreated: 2026-01-05\nupdated: 2026-01-05"
    body = f"# More\n\n{text}[^1]\n\n[^1]: Grounded in {link}.\n"
    vault.write(f"{SECOND}.md", f"---\ntype: chapter\n{fields}\n{dates}\n---\n\n{body}")


def selected(vault):
    vault.write("anchorpress.yml", f"chapters: [{SECOND}]\n")
    return nodes_of(vault.build("--no-computations"))


def test_the_other_side_of_a_dispute_is_included_with_its_evidence(vault):
    add_chapter(vault, "leaks-rose")
    nodes = selected(vault)
    assertions = {name for name, node in nodes.items() if node["kind"] == "assertion"}
    assert assertions == {"30_assertions/leaks-rose", "30_assertions/leaks-fell"}
    assert "grew rarer" in nodes["20_distillates/publications/guide#^s1/quotation/1"]["text"]


def test_a_successor_is_included_and_discloses_no_quotation(vault):
    old, new = "20_distillates/publications/guide", "20_distillates/publications/guide-3"
    vault.write(f"{new}.md", vault.read(f"{old}.md").replace("second", "third"))
    vault.edit(f"{old}.md", "status: grounded", f'status: superseded\nsuperseded-by: "[[{new}]]"')
    add_chapter(vault, "leaks-fell")
    nodes = selected(vault)
    assert nodes[f"{new}#^s1"]["text"] == "Metered sites came to have fewer leaks."
    assert nodes[f"{new}#^s1/quotation/1"]["withheld"] == "undisclosed"


def test_a_term_that_is_left_out_stays_a_word_of_its_sentence(vault):
    add_chapter(vault, "annual-use", "The [[glossary/meter|meters]] agree with [[leaks-rose]].")
    nodes = selected(vault)
    assert nodes[SECOND]["text"] == "The meters agree with withheld."
    assert "glossary/meter" not in nodes


def test_chapters_are_in_the_order_given(vault):
    add_chapter(vault, "annual-use")
    vault.write("anchorpress.yml", f"chapters: [{SECOND}, 40_output/*]\n")
    chapters = bundle_of(vault.build("--no-computations"))["project"]["chapters"]
    assert chapters == [SECOND, "40_output/01-findings"]


def test_the_floor_counts_the_chapters_that_it_leaves_out_but_no_restricted_one(vault):
    add_chapter(vault, "metering-cut-use", status="validated")
    vault.write("anchorpress.yml", "audiences: {board: The board}\n")
    text = vault.read("40_output/01-findings.md")
    vault.write("40_output/03-board.md", text.replace("posits:", "audience: [board]\nposits:"))
    site = vault.build("--no-computations", "--min-status", "validated")
    assert bundle_of(site)["project"]["chapters"] == [SECOND]
    assert bundle_of(site)["build"]["chapters_left_out"] == 1
    assert "1 chapter" in words(parse((site / "index.html").read_bytes())).replace("One", "1")


def test_an_unknown_floor_is_refused(vault):
    assert not vault.build("--min-status", "checked", expect=2).exists()


def test_the_live_server_cache_follows_a_change_of_privacy(tmp_path):
    vault, memo = Vault(tmp_path), Memo()
    settings = [Setting("full", "board"), Setting("full"), Setting("none"), Setting(chapters=True)]
    for seed, setting in zip((0, 0, 1, 1), settings, strict=True):
        Planted(vault, seed, setting)
        options = BuildOptions(audience=setting.audience, computations=False)
        warm, cold = (compile_vault(vault.root, options, kept).edition for kept in (memo, None))
        assert (warm.nodes, warm.files, warm.images) == (cold.nodes, cold.files, cold.images)
