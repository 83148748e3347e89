"""A second chapter for the small vault, with a figure in each place and of each outcome."""

CHAPTER, PAGE = "40_output/02-pumps.md", "chapters/02-pumps.html"
SOURCE = "10_markdown/documents/pumps"
DATA = "10_markdown/data/readings"
NOTES = "20_distillates/documents/pumps"
REASON = "It is 530 less 412."
_DATES = "created: 2026-01-05\nupdated: 2026-01-05\n"
_FILLER = "The crews walked the line and wrote down what they saw on the way. " * 14
_LONG = f"{_FILLER}In the end the valves failed 86 times. {_FILLER}They were sold for 950 crowns."
_ROWS = "".join(f"| Street {chr(65 + n)} | {700 + n} |\n" for n in range(20))

_SOURCE = f"""---
type: representation
source-type: document
source: "[[00_sources/pumps.pdf]]"
converter: Docling
channel: handover
metadata:
  title: Survey of 48 pumps
  creator: Site office
  date: "2025"
  license: CC-BY-4.0
  confidential: false
{_DATES}---

# Survey of 48 pumps

## The 17 wells

The pumps 🙂 lifted **3,264,000** m³, and the foreman called them “older than the town itself”. ^p1

There were 530 faults at first, and 412 later. ^p2

{_LONG} ^p3

| Street | Taps |
|---|---|
{_ROWS}
^p4

| Well | Depth in 2019 |
|---|---|
| East | 61 | ^p5
"""

_SUPPORT = {
    "lifted": ("The pumps are old", 1),
    "faults": ("Faults fell", 2),
    "valves": ("The valves failed", 3),
    "taps": ("The streets have taps", 4),
    "depth": ("The well is deep", 5),
    "all": ("Much is known", 1, 2, 5, 3),
    "wrong": ("There were 999 faults", 6),
}

_TEXT = """# Pumps

They lifted 3,264,000 m³.[^lifted] That is about 3.3 *million* m³.[^lifted]
They are “older than the town itself”.[^lifted] The survey saw 48 pumps at 17 wells.[^lifted]

Faults fell by 118.[^faults] Faults went from 531 to 413.[^faults] There were 999 faults.[^wrong]

The valves failed 86 times and fetched 950 crowns.[^valves] One street has 715 taps.[^taps]
In 2019 the well was 61 m deep.[^depth] In all, the valves failed 86 times.[^all]

Of 530 faults, 86 were in valves.[^faults][^valves] The north site drew 180 m³.[^use]
The last has 4,059 taps.[^use]

## Streets

We spoke to 77 people about the 530 faults. Another 25 pumps are needed.[^posit]

| Street | Taps |
|---|---|
| A | 700 |
| B | **701** |
| C | 7,020 |
| Faults | 412[^faults] |

Table: Taps in the streets.[^taps]

"""


def add_pumps(vault):
    vault.write(f"{SOURCE}.md", _SOURCE)
    statements = [f"The survey says so. [[{SOURCE}#^p{n}]] ^s{n}" for n in range(1, 6)]
    statements.append(f"It counts 999 faults. [[{SOURCE}#^p2]] ^s6")
    vault.write(
        f"{NOTES}.md",
        f'---\ntype: distillate\nsource-type: document\nrepresentation: "[[{SOURCE}]]"\n'
        f'topics: ["[[Water]]"]\nstatus: grounded\nchecked: {{}}\n{_DATES}---\n\n'
        "# Distillate: Pumps\n\n## Core statements\n\n" + "".join(f"- {s}\n" for s in statements),
    )
    for name, (title, *numbers) in _SUPPORT.items():
        grounding = [f"[[{NOTES}#^s{number}]]" for number in numbers]
        vault.write(
            f"30_assertions/{name}.md",
            f'---\ntype: assertion\ntopics: ["[[Water]]"]\nstatus: grounded\nchecked: {{}}\n'
            f"grounding: {grounding}\n{_DATES}---\n\n# {title}\n\n## Statement\n\n{title}.\n",
        )
        vault.append("30_assertions/MOC-Water.md", f"- [[30_assertions/{name}]]\n")
    cited = {name: f"[[30_assertions/{name}]]" for name in _SUPPORT}
    cited["use"] = "[[30_assertions/annual-use]]"
    vault.write(
        CHAPTER,
        f"---\ntype: chapter\nstatus: grounded\nchecked: {{}}\nassertions: {[*cited.values()]}\n"
        f"posits: 1\n{_DATES}---\n\n{_TEXT}"
        + "".join(f"[^{name}]: Grounded in {link}.\n" for name, link in cited.items())
        + "[^posit]: Posit: the town grows. Open evidence question: how fast.\n",
    )
    waiver = f'{{code: W-FIGURE, path: {CHAPTER[:-3]}, text: "118", reason: {REASON}}}'
    vault.write("anchorpress.yml", f"allow: [{waiver}]\ndisclose: {{{DATA}: full}}\n")
    rows = "".join(f"other,0,{4000 + n}\n" for n in range(60))
    vault.write(f"{DATA}.csv", f"site,m3,taps\nnorth,180,2\nsouth,130,3\n{rows}")
    return vault
