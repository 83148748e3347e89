"""Write the text of a representation."""

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from anchorpress.commands.add.drafts import Draft
from anchorpress.model.nodes import NOBODY, Privacy
from anchorpress.parsing.markdown.escaping import escaped


class Header(NamedTuple):
    name: str  # of the file that was added, without its ending
    format: str
    metadata: Mapping[str, str]
    channel: str
    privacy: Privacy
    original: str | None
    supersedes: str | None
    lang: str | None
    today: str


def representation(header: Header, draft: Draft, dataset: str | None) -> bytes:
    heading = draft.heading or header.metadata.get("title") or header.name
    frontmatter = "\n".join(_frontmatter(header, draft, dataset))
    return f"---\n{frontmatter}\n---\n\n# {escaped(heading)}\n\n{draft.body}".encode()


def _frontmatter(header: Header, draft: Draft, dataset: str | None) -> Iterator[str]:
    yield "type: representation"
    yield f"source-type: {draft.source_type}"
    links = {"source": header.original, "data": dataset, "supersedes": header.supersedes}
    texts = {key: target and f"[[{target}]]" for key, target in links.items()}
    texts |= {"converter": draft.converter, "scope": draft.scope, "lang": header.lang}
    yield from (f"{key}: {_quoted(text)}" for key, text in texts.items() if text)
    yield f"channel: {header.channel}"
    if (audiences := header.privacy.audiences) == NOBODY:
        yield "publish: false"
    elif audiences is not None:
        yield f"audience: {_quoted(sorted(audiences))}"
    yield "metadata:"
    values = {**header.metadata, "format": header.format}
    for key in ("title", "creator", "date", "format", "identifier", "license"):
        yield f"  {key}: {_quoted(values.get(key, ''))}"
    yield f"  confidential: {_quoted(header.privacy.confidential)}"
    yield f"created: {header.today}"
    yield f"updated: {header.today}"


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)  # JSON is YAML too
