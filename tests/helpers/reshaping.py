"""Random edits that change the shape of a vault's graph, or who may see a part of it."""

import re
from contextlib import contextmanager

_FOLDERS = ("10_markdown", "20_distillates", "30_assertions", "40_output", "glossary")


@contextmanager
def reshape(vault, chance):
    """Make one edit. Some are taken back afterwards, since in time they would leave no edition."""
    files = sorted(file for folder in _FOLDERS for file in (vault.root / folder).rglob("*.md"))
    notes = [file.relative_to(vault.root).as_posix()[:-3] for file in files]
    edit = chance.choice([*_LASTING, *_PASSING])
    before = {file: file.read_bytes() for file in files}
    edit(vault, chance, notes)
    yield
    if edit in _PASSING:
        vault.write("takedowns.yml", "[]")
        for file, content in before.items():
            if not file.exists() or file.read_bytes() != content:
                file.write_bytes(content)


def _one(chance, notes, start=""):
    return chance.choice([n for n in notes if n.startswith(start) and "MOC-" not in n])


def _swap(vault, note, old, new):
    """An earlier edit may have taken `old` away."""
    vault.write(f"{note}.md", vault.read(f"{note}.md").replace(old, new, 1))


def _block(vault, chance, note):
    found = re.findall(r"\s\^([\w-]+)$", vault.read(f"{note}.md"), re.MULTILINE)
    return f"{note}#^{chance.choice(found or ['none'])}"


def _ground(vault, chance, notes):
    statement = _block(vault, chance, _one(chance, notes, "20_"))
    listed = f'grounding:\n  - "[[{statement}]]"\n'
    _swap(vault, _one(chance, notes, "30_"), "grounding:\n", listed)


def _link(vault, chance, notes):
    other = chance.choice(notes)
    headings = re.findall(r"^#+ (.*)", vault.read(f"{other}.md"), re.MULTILINE)
    name, block = other.rpartition("/")[2], _block(vault, chance, other)
    target = chance.choice([other, name, block, f"{name}#{chance.choice(headings)}", "new-1"])
    vault.append(f"{chance.choice(notes)}.md", f"\nSee {chance.choice(['', '!'])}[[{target}]].\n")


def _cite(vault, chance, notes):
    label, assertion = chance.randrange(100, 10_000), _one(chance, notes, "30_")
    text = f"\nSo 7 it is.[^{label}]\n\n[^{label}]: Grounded in [[{assertion}]].\n"
    vault.append(f"{_one(chance, notes, '40_')}.md", text)


def _add_note(vault, chance, notes):
    model = chance.choice(notes)
    new = f"{model.rpartition('/')[0]}/new-{chance.randrange(3)}"
    vault.write(f"{new}.md", vault.read(f"{model}.md").replace("\n# ", "\n# New ", 1))
    vault.append(f"{chance.choice([n for n in notes if 'MOC-' in n])}.md", f"- [[{new}]]\n")


def _add_block(vault, chance, notes):
    source, name = _one(chance, notes, "10_markdown/doc"), f"n{chance.randrange(10_000)}"
    vault.append(f"{source}.md", f"\nThere were 7 more. ^{name}\n")
    statement = f"## Core statements\n\n- Seven. [[{source}#^{name}]] ^{name}\n"
    if chance.random() < 0.7:
        _swap(vault, _one(chance, notes, "20_"), "## Core statements\n\n", statement)


def _reword(vault, chance, notes):
    note = chance.choice(notes)
    swaps = [("\n# ", "\n# Other "), (" 1", " 2"), (" was ", " was not "), ("\n## ", "\n## On ")]
    swaps += [("status: v", "status: grounded # "), ("updated: 2026-0", "updated: 2026-1")]
    _swap(vault, note, *chance.choice(swaps))


def _withdraw(vault, chance, notes):
    name = _block(vault, chance, _one(chance, notes, ("10_markdown/doc", "20_")))
    entry = f"- {{id: '{name}', by: Clerk, date: 2026-03-01, reason: Wrong.}}"
    vault.write("takedowns.yml", "[]" if name.endswith("none") else entry)


def _delete(vault, chance, notes):
    (vault.root / f"{_one(chance, notes, ('10_', '20_', '30_', 'glossary'))}.md").unlink()


def _restrict(vault, chance, notes):
    key = chance.choice(["audience: [board]", "publish: false", "confidential: true"])
    vault.edit(f"{chance.choice(notes)}.md", "---\n", f"---\n{key}\n")


_LASTING = (_ground, _link, _link, _cite, _add_note, _add_block, _reword, _reword)
_PASSING = (_delete, _restrict, _withdraw)
