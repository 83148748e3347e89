"""The small vault with one more chapter, in which each sentence has one warning or none.

Each sentence stands on a chain of its own, and is known by a word that nothing else has.
"""

import json
from typing import NamedTuple

from helpers.queried import MODEL, give

CHAPTER = "40_output/02-doubts"
DATES = "created: 2026-01-05\nupdated: 2026-01-05"
CHECKS = "{validation: 2026-01-02, machine-review: 2026-01-02}"  # before the last edit


class Case(NamedTuple):
    kind: str | None  # of its one open warning
    said: str = ""  # words of that warning, or of the closed one
    claim: str = "holds"


CASES = {
    "avocet": Case("query", "The figure 47% is not in the evidence", "grew by 47%"),
    "bittern": Case("query", "are not in the evidence", "shows, we read, “a triumph of good care”"),
    "curlew": Case("query", "the evidence contradicts the claim"),
    "dunlin": Case("query", "differs from the original"),
    "egret": Case("objection", "goes further than the evidence"),
    "fulmar": Case("failed", "did not give the stated result"),
    "gannet": Case("broken", "leads nowhere"),
    "heron": Case("withdrawn", "has been taken back"),
    "ibis": Case("contested", "Another claim disagrees"),
    "jackdaw": Case("superseded", "replaced by a newer version"),
    "kestrel": Case("lowered", "does not meet the conditions"),
    "lapwing": Case("caution", "has changed since it was reviewed"),
    "merlin": Case("withheld", "The source is confidential"),
    "nightjar": Case("withheld", "not published to readers of this edition"),
    "osprey": Case("withheld", "not published in this edition"),
    "plover": Case(None, "does not address the claim"),  # closed by a later pass
    "quail": Case(None, "The figure 59% is not in the evidence", "grew by 59%"),  # by a waiver
    "redshank": Case(None),
}
_NUMBERS = {word: number for number, word in enumerate([*CASES, "spare"], 1)}


def source(word):
    return f"10_markdown/documents/log-{_NUMBERS[word]}"


def notes(word):
    return f"20_distillates/documents/log-{_NUMBERS[word]}"


def claim(word):
    return f"30_assertions/claim-{_NUMBERS[word]}"


def number(word):
    return _NUMBERS[word]


def plant_warnings(vault):
    """Build it as a draft, since a broken link and a failed computation are errors."""
    for word in _NUMBERS:
        _write_chain(vault, word)
    _write_chapter(vault)
    waiver = {"code": "W-FIGURE", "path": CHAPTER, "text": "59%", "reason": "Our own sum."}
    settings = {"summary": CHAPTER, "allow": [waiver], "disclose": {source("osprey"): "none"}}
    settings["audiences"] = {"board": "The board"}
    vault.write("anchorpress.yml", json.dumps(settings))
    _review(vault)
    _spoil(vault)


def _review(vault):
    give(vault, "contradicts", pair=f"{notes('curlew')}#^s1")
    give(vault, "not in the text", pair=f"{notes('plover')}#^s1")
    give(vault, pair=f"{notes('plover')}#^s1", date="2026-03-02")
    give(vault, pair=f"{claim('lapwing')}<-{notes('lapwing')}#^s1", by=MODEL)
    vault.edit(f"{claim('lapwing')}.md", "The pipe is sound.", "The pipe is quite sound.")
    record = {"id": f"{notes('egret')}#^s1", "prompt_hash": "0" * 64, "response": "overreaches"}
    vault.write("checks/2026-02-02-review.jsonl", json.dumps(record) + "\n")


def _spoil(vault):
    def add(note, field):
        vault.edit(f"{note}.md", "created:", f"{field}\ncreated:")

    original = f"00_sources/log-{number('dunlin')}.txt"
    vault.write(original, "The inspector walked the pipe at nilnud and saw one leak.")
    vault.edit(f"{claim('fulmar')}.md", notes("fulmar"), "20_distillates/data/readings")
    vault.edit("tools/analysis/total.py", "print(", "print(1, ")
    vault.edit(f"{claim('gannet')}.md", "#^s1", "#^s9")
    takedown = {"by": "The clerk", "date": "2026-03-01", "reason": "Consent was taken back."}
    vault.write("takedowns.yml", json.dumps([{"id": f"{source('heron')}#^a1", **takedown}]))
    for one, other in (("ibis", "spare"), ("spare", "ibis")):
        add(claim(one), f'contested-with: ["[[{claim(other)}]]"]')
    add(notes("jackdaw"), f'superseded-by: "[[{notes("spare")}]]"')
    vault.edit(f"{claim('kestrel')}.md", "grounded\nchecked: {}", f"validated\nchecked: {CHECKS}")
    vault.edit(f"{source('merlin')}.md", "confidential: false", "confidential: true")
    add(source("nightjar"), "audience: [board]")


def _write_chain(vault, word):
    n, head = number(word), f'topics: ["[[Water]]"]\nstatus: grounded\nchecked: {{}}\n{DATES}'
    vault.write(
        f"{source(word)}.md",
        f'---\ntype: representation\nsource-type: document\nsource: "[[00_sources/log-{n}.txt]]"\n'
        "converter: none\nchannel: handover\n"
        f"metadata: {{title: Log {n}, confidential: false}}\n{DATES}\n---\n\n"
        f"# Log {n}\n\n## Inspection\n\n"
        f"The inspector walked the pipe at {word[::-1]} and saw no leak. ^a1\n",
    )
    vault.write(
        f"{notes(word)}.md",
        f'---\ntype: distillate\nsource-type: document\nrepresentation: "[[{source(word)}]]"\n'
        f"{head}\n---\n\n# Distillate: Log {n}\n\n## Core statements\n\n"
        f"- It passed its check. [[{source(word)}#^a1]] ^s1\n",
    )
    vault.write(
        f"{claim(word)}.md",
        f'---\ntype: assertion\ngrounding: ["[[{notes(word)}#^s1]]"]\n{head}\n---\n\n'
        f"# The pipe at {word[::-1]} is sound\n\n## Statement\n\nThe pipe is sound.\n",
    )
    vault.append("30_assertions/MOC-Water.md", f"- [[{claim(word)}]]\n")


def _write_chapter(vault):
    cited = json.dumps([f"[[{claim(word)}]]" for word in CASES])
    sentences = (f"The {word} main {case.claim}.[^{number(word)}]" for word, case in CASES.items())
    footnotes = (f"[^{number(word)}]: Grounded in [[{claim(word)}]]." for word in CASES)
    vault.write(
        f"{CHAPTER}.md",
        f"---\ntype: chapter\nstatus: grounded\nchecked: {{}}\nassertions: {cited}\nposits: 0\n"
        f"{DATES}\n---\n\n# Doubts\n\n{' '.join(sentences)}\n\n" + "\n".join(footnotes) + "\n",
    )
