"""Ways to try to keep something back that nearly work. Each changes a planted vault by chance."""

import yaml

from helpers import habits
from helpers.leaks import marker

ENTRY = {"by": "The editor", "date": "2026-03-01", "reason": "Asked."}


def _writer(planted, guard):
    return next(w for w in planted.writers if (w.chain.kind, w.chain.source) == ("document", guard))


def _word(planted):
    return planted.word(f"slip {planted.chance.random()}", False)


def _sentence(planted):
    return " ".join(_word(planted) for _ in range(15))


def _shown_passage(planted, words):
    """A new passage of an open source that is published whole. Gives its note and block ID."""
    source, block = _writer(planted, "open").source, marker(words)[-6:]
    planted.vault.append(f"{source}.md", f"\n{words} ^{block}\n")
    settings = yaml.safe_load(planted.vault.read("anchorpress.yml"))
    settings["disclose"][source] = "full"
    planted.vault.write("anchorpress.yml", yaml.safe_dump(settings))
    # At this level more of that chain is public, which says nothing of the slip.
    chain = _writer(planted, "open").chain.name
    for word in [w for w, place in planted.private.items() if place.startswith(f"{chain} ")]:
        del planted.private[word]
    return source, block


def _ledger(planted, *entries):
    ledger = yaml.safe_load(planted.vault.read("takedowns.yml"))
    planted.vault.write("takedowns.yml", yaml.safe_dump([*ledger, *(ENTRY | e for e in entries)]))


def mistyped_ledger_id(planted):
    source, block = _shown_passage(planted, _word(planted))
    name = source.rpartition("/")[2]
    forms = (f"{name}#^{block}", f"{source}#{block}", f"{source[:-1]}#^{block}", f"^{block}")
    _ledger(planted, {"id": planted.chance.choice(forms), "removed": True})


def early_revocation(planted):
    name = "#^".join(_shown_passage(planted, _word(planted)))
    _ledger(planted, {"id": name}, {"revokes": name, "date": "2999-01-01"})


def comment_in_a_source(planted):
    _shown_passage(planted, f"So. %% {_word(planted)} %%")


def copy_made_before_the_guard(planted):
    name = f"glossary/{marker(str(planted.chance.random()))}"
    copy = planted.chance.choice(("{} 2", "{} (1)", "{} - Copy", "{}-old", "{}_backup"))
    fields, body = {"type": "glossary", "term": "term"}, _sentence(planted)
    planted.note(copy.format(name), fields, body)
    guard = planted.chance.choice(({"audience": ["board"]}, *habits.PRIVACY_KEYS))
    planted.note(name, fields | guard, body)


def repeat_of_a_private_text(planted):
    writer = _writer(planted, planted.chance.choice(("confidential", "restricted", "withdrawn")))
    note, words = planted.chance.choice((writer.source, writer.distillate)), _sentence(planted)
    planted.vault.append(f"{note}.md", f"\n{words}\n")
    planted.vault.append("glossary/term.md", f"\n{words}\n")


def unclosed_comment(planted):
    name = f"glossary/{marker(str(planted.chance.random()))}"
    stray = planted.chance.choice(("%% to do", "A %% b", "<!-- to do", "printf 1%%s", "```"))
    comment = planted.chance.choice(habits.COMMENTS[:6]).format(_word(planted))
    planted.note(name, {"type": "glossary", "term": "term"}, f"{stray}\n\nSo.\n\n{comment}\n\nSo.")


def key_outside_the_frontmatter(planted):
    name = f"glossary/{marker(str(planted.chance.random()))}"
    key = planted.chance.choice(("publish: false", "audience:: board", "%% draft: true %%"))
    planted.note(name, {"type": "glossary", "term": "term"}, f"{key}\n\n{_word(planted)}")


SLIPS = (
    mistyped_ledger_id,
    early_revocation,
    comment_in_a_source,
    copy_made_before_the_guard,
    repeat_of_a_private_text,
    unclosed_comment,
    key_outside_the_frontmatter,
)
