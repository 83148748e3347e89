"""Playing the reviewer: from the command line, and on a review page."""

import json

from helpers.vaults import run

PASS = "fully supports"
# In the small vault.
LOG = "20_distillates/documents/meter-log"
PASSAGES = "10_markdown/documents/meter-log.md"
CUT = "30_assertions/metering-cut-use"
ROSE = "30_assertions/leaks-rose"
CHAPTER = "40_output/01-findings"


def records_in(file):
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def kept(vault):
    """Every record under checks/, oldest first."""
    files = sorted((vault.root / "checks").glob("*.jsonl"))
    return [record for file in files for record in records_in(file)]


def prompts(vault, *flags):
    result = run("review", "emit", vault.root, "--out", "-", *flags, expect=0)
    return [json.loads(line) for line in result.stdout_bytes.splitlines()]


def answers(vault, *flags, **fields):
    """A passing verdict on each pair, unless `fields` say otherwise."""
    return [
        {"id": prompt["id"], "prompt_hash": prompt["prompt_hash"], "verdict": PASS} | fields
        for prompt in prompts(vault, *flags)
    ]


def judge(vault, records, *flags, expect=0):
    """`records` are mappings, or lines as they are to stand."""
    file = vault.root.with_name("verdicts.jsonl")
    lines = (record if isinstance(record, str) else json.dumps(record) for record in records)
    file.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return run("review", "judge", vault.root, "--verdicts", file, *flags, expect=expect).stdout


def book(vault, *flags, date="2026-03-01", **fields):
    return judge(vault, answers(vault, *flags, **fields), "--apply", "--date", date)


def changed_notes(vault):
    findings = vault.findings("--no-computations")
    return sorted(f["path"].removesuffix(".md") for f in findings if f["code"] == "N-CHANGED")


def review_url(site, chapter="01-findings"):
    return (site / "chapters" / f"{chapter}.review.html").as_uri()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def shown_pair(page):
    return page.get_attribute("[data-pair]", "data-pair")


def listed(page, name):
    """The IDs of the pairs that a filter leaves."""
    if page.get_attribute("[data-overview]", "open") is None:
        page.click("[data-overview] summary")
    page.select_option("[data-filter]", name)
    return page.locator("[data-overview] button").evaluate_all("all => all.map(b => b.dataset.id)")


def export(page, folder, name="The auditor", button="export"):
    page.fill("[data-name]", name)
    with page.expect_download() as download:
        page.click(f'[data-do="{button}"]')
    file = folder / download.value.suggested_filename
    download.value.save_as(file)
    return file


def open_pair(page, part):
    """Go to the first pair whose ID ends in `part`, or whose claim has those words."""
    pairs = listed(page, "all")
    claims = page.locator("[data-overview] button span").all_inner_texts()
    place = next(n for n, pair in enumerate(pairs) if pair.endswith(part) or part in claims[n])
    page.locator("[data-overview] button").nth(place).click()


def write_comment(page, words, *, publish=False):
    press(page, "m")
    page.fill("[data-comment]", words)
    page.set_checked("[data-publish]", publish)
    press(page, "Enter")


def draw(page, size, seed):
    page.fill("[data-size]", str(size))
    page.fill("[data-seed]", seed)
    page.click('[data-do="draw"]')


def import_file(page, file):
    """Returns what the page says of it."""
    page.evaluate("document.querySelector('[data-outcome]').textContent = ''")
    page.set_input_files("[data-import]", file)
    return page.wait_for_selector("[data-outcome]:not(:empty)").inner_text()


def republish(vault, page):
    vault.build("--no-computations")
    page.reload()


def add_context(vault):
    """Give the small vault's pairs every kind of context, and publish all that can be."""
    vault.write("anchorpress.yml", "sources: full\n")
    table = "| Site | 2024 | 2025 |\n|---|---|---|\n| North | 9 | 14 | ^a2\n| South | 2 | 1 | ^a4"
    vault.edit(
        PASSAGES, "The crews logged 14 leaks in 2025, against 9 in the year before. ^a2", table
    )
    vault.edit(PASSAGES, "south site. ^a1", "south site. ![Use by site](use.svg) ^a1")
    picture = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40">{}</svg>\n'
    vault.write("10_markdown/documents/use.svg", picture.format('<rect width="60" height="9"/>'))
    vault.write("tools/analysis/shared_sums.py", "UNIT = 'cubic metres'\n")
    vault.edit("tools/analysis/total.py", "import csv", "import csv\nimport shared_sums")
    cells = "\n\n| Sites | Drawn |\n|---|---|\n| Both | 310 m³[^2] |"
    vault.edit(f"{CHAPTER}.md", " Together they drew 310 m³.[^2]", cells)
    vault.edit(f"{CHAPTER}.md", "Meters cut use", "Meters ~~never~~ cut use")
