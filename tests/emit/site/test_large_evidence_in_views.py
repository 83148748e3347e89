"""A chapter's other views and the lists have a large piece of evidence at most once."""

import json
import re
import shutil

import pytest

from anchorpress.commands.verify.review_tables import spelled_out

from helpers.tampering import problems
from helpers.vaults import SMALL, Vault, files_of

SOURCE, NOTES = "10_markdown/documents/survey", "20_distillates/documents/survey"
HEAD = "status: grounded\nchecked: {}\ncreated: 2026-01-01\nupdated: 2026-01-01\n"
TOPIC = 'topics: ["[[Water]]"]\n'
MIDDLE = "pipe at marker middlemost"
VIEWS = re.compile(r"index|contents/|review/|changes|.*\.(review|map|matrix)\.")


def large(kind, last):
    places = [f"pipe at marker {'ab' * (n % 9)}" for n in range(1500)]
    places[700], places[-1] = MIDDLE, last
    if kind == "passage":
        return " ".join(f"The {place} held." for place in places) + " ^big"
    rows = "".join(f"| The {place} | held |\n" for place in places)
    return f"| Place | Result |\n|---|---|\n{rows}\n^big"


def write_source(vault, evidence):
    vault.write(
        f"{SOURCE}.md",
        '---\ntype: representation\nsource-type: document\nsource: "[[00_sources/survey.txt]]"\n'
        "converter: none\nchannel: handover\nmetadata: {title: Survey, confidential: false}\n"
        "created: 2026-01-01\nupdated: 2026-01-01\n---\n\n"
        f"# Survey\n\n## Pipes\n\n{evidence}\n\nThe walk took a day. ^small\n",
    )


def site_with(folder, kind, count):
    """Each statement has its assertion and its sentence. The evidence has changed since."""
    vault = Vault(shutil.copytree(SMALL, folder / str(count)))
    vault.write("anchorpress.yml", "sources: full\n")
    names = [f"{a}{b}" for a in "abcdefgh" for b in "klmno"][:count]
    statements = [f"- Pipe {n} held. [[{SOURCE}#^big]] ^{n}\n" for n in names]
    statements[0] = statements[0].replace("#^big", "#^small")  # which has the other as neighbour
    vault.write(
        f"{NOTES}.md",
        f'---\ntype: distillate\nsource-type: document\nrepresentation: "[[{SOURCE}]]"\n'
        f"{TOPIC}{HEAD}---\n\n# Distillate: Survey\n\n## Core statements\n\n{''.join(statements)}",
    )
    for name in names:
        vault.write(
            f"30_assertions/{name}.md",
            f'---\ntype: assertion\ngrounding: ["[[{NOTES}#^{name}]]"]\n{TOPIC}{HEAD}---\n\n'
            f"# Pipe {name} is sound\n\n## Statement\n\nPipe {name} is sound.\n",
        )
        vault.append("30_assertions/MOC-Water.md", f"- [[30_assertions/{name}]]\n")
    cited = json.dumps([f"[[30_assertions/{name}]]" for name in names])
    vault.write(
        "40_output/02-pipes.md",
        f"---\ntype: chapter\nassertions: {cited}\nposits: 0\n{HEAD}---\n\n# Pipes\n\n"
        + "".join(f"Pipe {name} needs no work.[^{name}]\n\n" for name in names)
        + "".join(f"[^{name}]: Grounded in [[30_assertions/{name}]].\n" for name in names),
    )
    write_source(vault, large(kind, "first pipe"))
    earlier = shutil.move(vault.build("--no-computations"), folder / f"earlier-{count}")
    write_source(vault, large(kind, "final pipe"))
    return vault.build("--no-computations", "--since", earlier)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["passage", "table"])
def test_more_statements_on_it_do_not_repeat_it(tmp_path, kind):
    few, many = (site_with(tmp_path, kind, count) for count in (4, 40))
    for path in filter(VIEWS.match, files_of(many)):
        content = (many / path).read_text("utf-8")
        assert content.count(MIDDLE) <= 1, path
        if (few / path).exists():
            assert len(content) - len((few / path).read_text("utf-8")) < 36 * 2000, path
    page = (many / "chapters/02-pipes.review.html").read_text("utf-8")
    sheet = spelled_out(re.search(r"data-sheet>(.*?)</script>", page, re.DOTALL)[1])
    [side] = [side for side in sheet["sides"] if side[0] == f"{SOURCE}#^big"]
    assert sheet["texts"][side[4]].count("pipe at marker") == 1499
    assert problems(many) == []
