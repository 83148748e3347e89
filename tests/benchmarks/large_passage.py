"""Write a vault in which every statement, assertion and sentence rests on one large table."""

from pathlib import Path

ROWS = 600
SOURCE, NOTES = "10_markdown/documents/returns", "20_distillates/documents/returns"
CHAPTER = "40_output/01-findings"
_DATES = "created: 2026-01-05\nupdated: 2026-01-05\n"
_GROUNDED = f"status: grounded\nchecked: {{}}\n{_DATES}"
_SYLLABLES = ("al", "bry", "cor", "dun", "el", "fen", "gar", "hol", "ing", "kel")


def district(row):
    return "".join(_SYLLABLES[int(digit)] for digit in f"{row:03}").title()


def supplied(row):
    return f"{100_003 + row * 731:,}"


def cited_row(claim):
    return (claim * 23 + 7) % ROWS


def table():
    rows = (
        f"| {district(n)} | {supplied(n)} | {n % 89 + 10}.{n % 7} | Read by the crew on site |"
        for n in range(ROWS)
    )
    return "\n".join(["| District | Supplied | Pressure | Method |", "|---|--:|--:|---|", *rows])


def write(folder, claims, passage=None, says=None, *, assertions=None, sentences=None):
    """Each of the `claims` is a statement. There are as many assertions and sentences, unless said.

    `says` gives the words of each claim, where the passage is not the table.
    """
    says = says or (lambda n: f"{district(cited_row(n))} got {supplied(cited_row(n))} litres")
    numbers, topic = range(claims), 'topics: ["[[Supply]]"]\n'
    links = [f"[[30_assertions/claim-{n}]]" for n in range(assertions or claims)]
    cited = [n % len(links) for n in range(sentences or len(links))]
    listed = "".join(f'  - "{link}"\n' for link in links)
    notes = {
        SOURCE: (
            'type: representation\nsource-type: document\nsource: "[[00_sources/returns.pdf]]"\n'
            "converter: pandoc\nchannel: handover\nmetadata:\n  title: Returns\n"
            '  creator: Site office\n  date: "2025"\n  license: CC0-1.0\n'
            f"  confidential: false\n{_DATES}",
            f"# Returns\n\n{passage or table()}\n\n^t1",
        ),
        NOTES: (
            f'type: distillate\nsource-type: document\nrepresentation: "[[{SOURCE}]]"\n'
            f"{topic}{_GROUNDED}",
            "# Distillate: Returns\n\n## Core statements\n\n"
            + "\n".join(f"- {says(n)}. [[{SOURCE}#^t1]] ^s{n + 1}" for n in numbers),
        ),
        "30_assertions/MOC-Supply": (
            f"type: moc\ntopic: Supply\n{_DATES}",
            "# MOC: Supply\n\n" + "\n".join(f"- {link}" for link in links),
        ),
        CHAPTER: (
            f"type: chapter\nassertions:\n{listed}posits: 0\n{_GROUNDED}",
            "# Findings\n\n"
            + "".join(f"{says(claim)}.[^{n}]\n\n" for n, claim in enumerate(cited, 1))
            + "\n".join(f"[^{n}]: Grounded in {links[c]}." for n, c in enumerate(cited, 1)),
        ),
    }
    for n in range(len(links)):
        own = ", ".join(f'"[[{NOTES}#^s{each + 1}]]"' for each in numbers[n :: len(links)])
        notes[f"30_assertions/claim-{n}"] = (
            f"type: assertion\n{topic}grounding: [{own}]\n{_GROUNDED}",
            f"# {says(n)}\n\n## Statement\n\nBy the returns, {says(n)}.",
        )
    for name, (header, body) in notes.items():
        (file := Path(folder, f"{name}.md")).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"---\n{header}---\n\n{body}\n", "utf-8")
    return Path(folder)
