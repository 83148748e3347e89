"""The text of a new note. It holds what the format requires and what the author gave, no more."""

from collections.abc import Sequence

from anchorpress.commands.editing.text import quoted
from anchorpress.formats.vault.link.statuses import LADDER
from anchorpress.model.nodes import Privacy

_UNCHECKED = (f"status: {LADDER[0]}", "checked: {}")


def new_distillate(
    source: str, title: str, topics: Sequence[str], privacy: Privacy, today: str
) -> bytes:
    """`title` is Markdown, here and below."""
    fields = ["source-type: document", f"representation: {_link(source)}", _topics(topics)]
    header = _header("distillate", [*fields, *_UNCHECKED, *_privacy(privacy)], today)
    return f"{header}\n# Distillate: {title}\n\n## Core statements\n".encode()


def new_assertion(title: str, statement: str, topic: str, privacy: Privacy, today: str) -> bytes:
    fields = [_topics([topic]), *_UNCHECKED, "grounding:", f"  - {_link(statement)}"]
    return f"{_header('assertion', [*fields, *_privacy(privacy)], today)}\n# {title}\n".encode()


def new_topic_map(topic: str, title: str, today: str) -> bytes:
    return f"{_header('moc', [f'topic: {quoted(topic)}'], today)}\n# MOC: {title}\n".encode()


def chapter_header(posits: int, today: str) -> str:
    return _header("chapter", [*_UNCHECKED, "assertions: []", f"posits: {posits}"], today)


def _header(kind: str, fields: Sequence[str], today: str) -> str:
    lines = ["---", f"type: {kind}", *fields, f"created: {today}", f"updated: {today}", "---"]
    return "".join(f"{line}\n" for line in lines)


def _privacy(privacy: Privacy) -> list[str]:
    return ["confidential: true"] * privacy.confidential + audience_fields(privacy)


def audience_fields(privacy: Privacy) -> list[str]:
    if privacy.audiences is None:
        return []
    names = ", ".join(map(quoted, sorted(privacy.audiences)))
    return [f"audience: [{names}]" if names else "publish: false"]


def _topics(topics: Sequence[str]) -> str:
    return f"topics: [{', '.join(map(_link, topics))}]"


def _link(address: str) -> str:
    return quoted(f"[[{address}]]")
