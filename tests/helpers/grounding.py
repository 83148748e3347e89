"""Run `ground`, and give it sources and chapters to work on."""

import json

from anchorpress.commands.succession.succeed import succeed
from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.write import write
from anchorpress.formats.registry import list_folder, load_project
from anchorpress.project.options import Options
from anchorpress.support.caching import Memo

from helpers.vaults import files_of, run

LOG, DISTILLATE = "10_markdown/documents/meter-log", "20_distillates/documents/meter-log"
GATEHOUSE, KEPT = f"{LOG}#^a3", "The gatehouse keeps the log."
CHAPTER = "40_output/02-more.md"
HEADER = """---
type: chapter
status: grounded
checked: {}
assertions: []
posits: 0
created: 2026-01-05
updated: 2026-01-05
---

# More

"""


def ground(vault, *flags, passage=GATEHOUSE, statement=KEPT, expect=0):
    arguments = ("ground", vault.root, passage, "--statement", statement, *flags)
    return json.loads(run(*arguments, "--format", "json", expect=expect).stdout)


def refusal(vault, *flags, passage=GATEHOUSE, statement=KEPT):
    """The message of a run that must leave every file as it was."""
    before = files_of(vault.root)
    output = run("ground", vault.root, passage, "--statement", statement, *flags, expect=2).output
    assert files_of(vault.root) == before
    return output


def at(words, chapter=CHAPTER):
    return "--chapter", chapter, "--sentence", words


def errors(vault):
    return [f for f in vault.findings("--no-computations") if f["severity"] == "error"]


def graph_of(vault):
    return load_project(vault.root, Options(computations=False)).graph


def representation(name, body, fields=""):
    return (
        f'---\ntype: representation\nsource-type: document\nsource: "[[00_sources/{name}.pdf]]"\n'
        f"converter: typed in\nchannel: handover\nmetadata:\n  title: Notes\n{fields}"
        f"created: 2026-01-05\nupdated: 2026-01-05\n---\n\n{body}\n"
    )


def add_source(vault, name, body, fields=""):
    vault.write(f"10_markdown/documents/{name}.md", representation(name, body, fields))
    return f"10_markdown/documents/{name}"


def supersede(vault, body, fields="", old=LOG, name="meter-log-2026"):
    changes, new = Changes(list_folder(vault.root)), f"10_markdown/documents/{name}"
    text = representation(name, body, f'supersedes: "[[{old}]]"\n{fields}')
    changes.put(f"{new}.md", text.encode())
    result = succeed(changes, old, new, Memo())
    write(changes)
    return result


def site_text(site):
    files = files_of(site)
    return "\n".join([*files, *(data.decode(errors="ignore") for data in files.values())])
