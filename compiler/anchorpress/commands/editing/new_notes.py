"""The text of a new note. It holds what the format requires and what the author gave, no more."""

import json
from collections.abc import Sequence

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
    return f"{_header('moc', [f'topic: {_quoted(topic)}'], today)}\n# MOC: {title}\n".encode()


def chapter_header(posits: int, today: str) -> str:
    return _header("chapter", [*_UNCHECKED, "assertions: []", f"posits: {posits}"], today)


def _header(kind: str, fields: Sequence[str], today: str) -> str:
    lines = ["---", f"type: {kind}", *fields, f"created: {today}", f"updated: {today}", "---"]
    return "".join(f"{line}\n" for line in lines)


def _privacy(privacy: Privacy) -> list[str]:
    fields = ["confidential: true"] * privacy.confidential
    if privacy.audiences is None:
        return fields
    names = ", ".join(map(_quoted, sorted(privacy.audiences)))
    return [*fields, f"audience: [{names}]" if names else "publish: false"]


def _topics(topics: Sequence[str]) -> str:
    return f"topics: [{', '.join(map(_link, topics))}]"


def _link(address: str) -> str:
    return _quoted(f"[[{address}]]")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
