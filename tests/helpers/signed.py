"""The small vault, reviewed throughout and declared verified."""

import re

from anchorpress.project.options import BuildOptions

from helpers.reviewing import CHAPTER, CUT, answers, book, judge
from helpers.vaults import make_edition

AUDITOR = {"reviewer": "The auditor", "reviewer_kind": "person"}
SECOND = {"reviewer": "The engineer", "reviewer_kind": "person"}
MODEL = {"reviewer": "A model", "reviewer_kind": "machine"}
ANNUAL = "30_assertions/annual-use"
GUIDE = "20_distillates/publications/guide"
READINGS = "20_distillates/data/readings"
BODY = "We looked at two sites. Meters cut use on both.[^1] Together they drew 310 m³.[^2]"
_DATES = "validation: 2026-02-02, machine-review: 2026-02-02, verification: 2026-02-02"


def declare(vault, body=BODY):
    """A chapter on two chains, with every status typed in."""
    vault.write(
        f"{CHAPTER}.md",
        "---\ntype: chapter\nstatus: verified\n"
        "checked: {validation: 2026-02-02, verification: 2026-02-02}\n"
        f'assertions: ["[[{CUT}]]", "[[{ANNUAL}]]"]\nposits: 1\n'
        "created: 2026-01-05\nupdated: 2026-01-05\n---\n\n"
        f"# Findings\n\n{body}\n\nThe third site needs one too.[^3]\n\n"
        f"[^1]: Grounded in [[{CUT}]].\n[^2]: Grounded in [[{ANNUAL}]].\n"
        "[^3]: Posit: it worked twice. Open evidence question: what that site uses.\n",
    )
    for note, more in ((READINGS, ""), (ANNUAL, ""), (GUIDE, ", quote: 2026-02-02")):
        top = f"status: verified\nchecked: {{{_DATES}{more}}}\ncreated"
        text = re.sub(r"status:.*?\nchecked:.*\n(?:  .*\n)*", "", vault.read(f"{note}.md"))
        vault.write(f"{note}.md", text.replace("created", top, 1))


def sign(vault, body=BODY):
    """The same, borne out by a model's verdicts and a person's."""
    declare(vault, body)
    book(vault, **MODEL)
    book(vault, **AUDITOR)
    book(vault, "--scope", "chapter", **AUDITOR)


def give(vault, pair, verdict, *flags, date="2026-03-02", **fields):
    """Book one verdict. `pair` is a part of its ID, or the words of its sentence."""
    scopes = answers(vault) + answers(vault, "--scope", "chapter")
    cited = {p.id for p in edition_of(vault).pairs() if p.upper_text == pair}
    first, *_ = (a for a in scopes if a["id"] in cited or a["id"].startswith(pair))
    return judge(vault, [first | {"verdict": verdict, "date": date} | fields], "--apply", *flags)


def rename(vault, old, new):
    """As Obsidian does, with every link to the note."""
    (vault.root / f"{old}.md").rename(vault.root / f"{new}.md")
    for file in vault.root.rglob("*.md"):
        file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))


def edition_of(vault):
    return make_edition(vault.root, BuildOptions(computations=False))


def standing(vault, *notes):
    """Each note's status and basis."""
    edition = edition_of(vault)
    found = [(edition.status(edition[note]), edition.basis(edition[note])) for note in notes]
    return found[0] if len(found) == 1 else found


def sentences(vault):
    """The words of each cited sentence, with the binding and word of its verdicts."""
    edition = edition_of(vault)
    return [
        (pair.upper_text, [(v.binding, v.verdict) for v in edition.verdicts.get(pair.id, ())])
        for pair in edition.pairs(edition.of_kind("citation"))
    ]
