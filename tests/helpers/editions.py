"""Two editions of a vault, and what the later one says of the earlier."""

import io

from PIL import Image

from helpers.markup import parse, words

CHAPTER, PAGE = "40_output/01-findings.md", "chapters/01-findings.html"
SECOND = "40_output/02-more.md"
LOG, SETTINGS = "10_markdown/documents/meter-log.md", "anchorpress.yml"
DATASET, SCRIPT = "10_markdown/data/readings.csv", "tools/analysis/total.py"
OPENING, USE = "We looked at two sites.", "Meters cut use on both."
TABLE = (
    "| Site | Share | State |\n|---|---|---|\n| North | 20.0% | open |\n| South | 9.0% | open |\n"
)


def picture(shade):
    file = io.BytesIO()
    Image.new("L", (4, 4), shade).save(file, "PNG")
    return file.getvalue()


def drawing(width):
    return f'<svg xmlns="http://www.w3.org/2000/svg"><rect width="{width}" height="1"/></svg>'


def add_to_chapter(vault, text):
    vault.edit(CHAPTER, "## Leaks", f"{text}\n\n## Leaks")


def add_chapter(vault, body, path=SECOND, keys=""):
    """It has the first chapter's footnotes, and so needs a draft unless it uses them all."""
    head, _, rest = vault.read(CHAPTER).partition("# Findings")
    notes = "\n".join(
        line for line in rest.split("\n") if line.startswith("[^") and line[:4] in body
    )
    vault.write(path, f"{head.replace('created:', f'{keys}created:')}{body}\n\n{notes}\n")


def first_edition(vault, *flags):
    return vault.build(*flags).rename(vault.root.with_name("earlier"))


def changes(vault, earlier, *flags):
    site = vault.build("--since", earlier, *flags)
    return parse((site / "changes.html").read_bytes())


def rows(page):
    return page.findall(".//*[@data-change]")


def told(page):
    """Each change as its title, its subject if it has one, and its lines and cells."""
    found = []
    for row in rows(page):
        own = ("p/b", "p[@class='ap-change__what']/span", "div/table/tr/td", "dl/dt", "dl/dd")
        title, subject, cells, labels, lines = ([*map(words, row.findall(path))] for path in own)
        remarks = map(words, row.findall("p[@class='ap-remark']"))
        found.append([*title, *subject, *cells, *map(": ".join, zip(labels, lines, strict=True))])
        found[-1] += remarks
    return found
