"""A dossier that keeps several claims for one work."""

import pytest

from anchorpress.formats.dossier.read.evidence import read_evidence
from anchorpress.formats.dossier.read.loose_markdown import lines_of

from helpers.dossier import EVIDENCE
from helpers.links import dead_links
from helpers.vaults import files_of, nodes_of, run

HOME = "content/dossiers/tides/survey/evidence/gauge_2021"
ONE, TWO = "claim: the range peaks near four metres", "claim: the gauge was moved once"
KEY = "citekey: gauge_2021"


def with_block(drafts, block):
    text = drafts.read(EVIDENCE)
    drafts.write(EVIDENCE, f"{text[text.index('## `silt') :]}\n{block}\n")


@pytest.mark.parametrize(
    "block",
    [
        f"## `gauge_2021`\n{KEY}\n{ONE}\n{KEY}\n{TWO}",
        f"## `gauge_2021`\nrelevance: local\n{ONE}\n\n{KEY}\n{TWO}\nsupport: hush",
        f"## `gauge_2021`\n- {ONE}\n- {KEY}\n- {TWO}\n- {KEY}",
        f"## Tides\n- **citekey:** `gauge_2021`\n  {ONE}\n## Gauges\nCitekey: [@gauge_2021]\n{TWO}",
        f"## `gauge_2021`\n{KEY}\nClaim 1: {ONE[7:]}\n{KEY}\nClaim 2: {TWO[7:]}",
        f"## `gauge_2021`\n{KEY}\n{ONE}; {KEY}\n## `gauge_2021`\n{KEY}\n{TWO}",
    ],
)
def test_every_claim_is_kept(drafts, block):
    with_block(drafts, block)
    assert drafts.findings() == []
    nodes = nodes_of(drafts.build())
    claims = [nodes[f"{HOME}#^{name}"]["text"] for name in ("claim", "claim-2")]
    assert claims == [ONE[7:], TWO[7:]]
    files = files_of(drafts.site)
    assert TWO[7:].encode() in files["chapters/tides/survey.html"]
    assert not any(b"citekey: " in file or b"hush" in file for file in files.values())
    assert dead_links(drafts.site) == []
    run("verify", drafts.site, expect=0)


def test_a_claim_goes_to_the_work_that_its_own_key_names(drafts):
    with_block(drafts, f"## `gauge_2021`\n{ONE}\ncitekey: silt_2023\n{TWO}\nquote: Moved.")
    nodes = nodes_of(drafts.build())
    assert f"{HOME}#^claim-2" not in nodes
    assert nodes[f"{HOME.replace('gauge_2021', 'silt_2023')}#^claim-2"]["text"] == TWO[7:]


def test_a_claim_without_a_key_of_its_own_is_reported(drafts):
    with_block(drafts, f"## `gauge_2021`\n{ONE}\n{TWO}")
    assert [(f["code"], f["excerpt"]) for f in drafts.findings()] == [("dossier-unread-claim", TWO)]


def test_a_field_above_each_key_goes_with_that_key():
    text = f"quote: Peaks.\n{KEY}\n{ONE}\nquote: Moved.\n{KEY}\n{TWO}"
    entries = read_evidence(lines_of(text), ()).by_key["gauge_2021"]
    assert [(e.quote, e.claim) for e in entries] == [("Peaks.", ONE[7:]), ("Moved.", TWO[7:])]
