"""Write a vault of parallel chains, each from one sentence to a passage of its own."""

import json
import random

SOURCES, DISTILLATES = "10_markdown/documents", "20_distillates/documents"
_DATES = "created: 2026-01-05\nupdated: 2026-01-05\n"
_GROUNDED = f"status: grounded\nchecked: {{}}\n{_DATES}"
_SYLLABLES = ("al", "bry", "cor", "dun", "el", "fen", "gar", "hol", "ing", "kel")


def word(number):
    return "".join(_SYLLABLES[int(digit)] for digit in f"{number:04}")


def says(number):
    words = " ".join(map(word, random.Random(number).sample(range(3000), 6)))
    return f"{words.capitalize()} got {1000 + number * 7} litres"


def write_chains(
    vault,
    count,
    *,
    per_source=10,
    per_chapter=10,
    passage=lambda n: f"{says(n)}. ^b{n}",
    sentence=lambda n: f"{says(n)}.[^{n}]",
    grounding=lambda n: f"s{n}",
    cites=lambda n: f"claim-{n}",
    settings=None,
):
    def note(name, header, *blocks):
        vault.write(f"{name}.md", f"---\n{header}---\n\n" + "\n\n".join(blocks) + "\n")

    def groups(size):
        return enumerate(range(start, min(start + size, count)) for start in range(0, count, size))

    topic = 'topics: ["[[Supply]]"]\n'
    for number, own in groups(per_source):
        source, distillate = f"{SOURCES}/log-{number}", f"{DISTILLATES}/log-{number}"
        header = (
            'type: representation\nsource-type: document\nsource: "[[00_sources/log.pdf]]"\n'
            "converter: pandoc\nchannel: handover\nmetadata:\n  title: Log\n  creator: Office\n"
            f'  date: "2025"\n  license: CC0-1.0\n  confidential: false\n{_DATES}'
        )
        note(source, header, "# Log", *map(passage, own))
        header = f'type: distillate\nsource-type: document\nrepresentation: "[[{source}]]"\n'
        statements = "\n".join(f"- {says(n)}. [[{source}#^b{n}]] ^s{n}" for n in own)
        note(distillate, header + topic + _GROUNDED, "# Log", "## Core statements", statements)
        for n in own:
            header = f'type: assertion\n{topic}grounding: ["[[{distillate}#^{grounding(n)}]]"]\n'
            title = f"# {says(n)}"
            note(f"30_assertions/claim-{n}", header + _GROUNDED, title, "## Statement", says(n))
    entries = "\n".join(f"- [[30_assertions/{cites(n)}]]" for n in range(count))
    note("30_assertions/MOC-Supply", f"type: moc\ntopic: Supply\n{_DATES}", "# Supply", entries)
    for number, own in groups(per_chapter):
        links = {n: f"[[30_assertions/{cites(n)}]]" for n in own}
        listed = "".join(f'  - "{link}"\n' for link in dict.fromkeys(links.values()))
        footnotes = "\n".join(f"[^{n}]: Grounded in {link}." for n, link in links.items())
        header = f"type: chapter\nassertions:\n{listed}posits: 0\n{_GROUNDED}"
        note(f"40_output/part-{number}", header, "# Findings", *map(sentence, own), footnotes)
    if settings:
        vault.write("anchorpress.yml", json.dumps(settings))
