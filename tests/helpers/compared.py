"""Give the small vault its originals, and read the results of comparing with them."""

import json
import shutil

from helpers.pdfs import Text, pdf_of
from helpers.vaults import nodes_of, run

LOG, GUIDE = "00_sources/meter-log.pdf", "00_sources/guide.pdf"
USE, LEAKS, UNCITED = (f"10_markdown/documents/meter-log#^a{n}" for n in (1, 2, 3))
QUOTATION = "20_distillates/publications/guide#^s1/quotation/1"
LOG_RECORD = "checks/originals/10_markdown/documents/meter-log.json"
GUIDE_RECORD = "checks/originals/20_distillates/publications/guide.json"


def log_pdf(leaks="14"):
    use = (
        "After meters were fitted, use fell by 12% on the north site\nand by 9% on the south site."
    )
    crews = f"The crews logged {leaks} leaks in 2025, against 9 in the year before."
    return pdf_of([Text(use)], [Text(crews), Text("The log is kept in the gatehouse.", 200)])


def guide_pdf(word="rarer", page=4):
    before = [[Text(f"A page of the preface about {'pipes ' * n}.")] for n in range(1, page)]
    return pdf_of(*before, [Text(f"Wherever meters went in, leaks grew {word}.")])


def add_originals(vault, leaks="14", word="rarer"):
    vault.write(LOG, log_pdf(leaks))
    vault.write(GUIDE, guide_pdf(word))


def remove_originals(vault):
    shutil.rmtree(vault.root / "00_sources")


def located(vault, *flags, expect=None):
    result = run("locate", vault.root, "--format", "json", *flags, expect=expect)
    return {each.pop("id"): each for each in json.loads(result.stdout)["results"]}


def outcomes(vault, *flags):
    return {name: result["outcome"] for name, result in located(vault, *flags).items()}


def keep(vault, *flags):
    result = run("locate", vault.root, "--apply", *flags)
    assert result.exit_code in (0, 1), result.output
    return result.output


def published(vault, *flags):
    """Each `original` in the bundle of a new build."""
    nodes = nodes_of(vault.build("--no-computations", *flags))
    return {name: node["original"] for name, node in nodes.items() if "original" in node}


def findings_of(vault, code, *flags):
    return [f for f in vault.findings("--no-computations", *flags) if f["code"] == code]
