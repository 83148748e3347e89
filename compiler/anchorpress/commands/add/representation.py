"""Write the text of a representation."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from anchorpress.commands.add.drafts import Draft
from anchorpress.commands.add.request import Request, plain_line
from anchorpress.commands.editing.new_notes import audience_fields
from anchorpress.commands.editing.text import quoted
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.model.nodes import Privacy
from anchorpress.parsing.markdown.escaping import escaped
from anchorpress.support.source_date import today


class Header(NamedTuple):
    request: Request
    metadata: Mapping[str, str]
    privacy: Privacy
    original: str | None
    dataset: str | None
    earlier: VaultNote | None


def representation(header: Header, draft: Draft) -> bytes:
    stem = plain_line(header.request.file.stem) or "Source"
    heading = draft.heading or header.metadata.get("title") or stem
    heading = f"{heading}: {draft.sheet}" if draft.sheet else heading
    frontmatter = "\n".join(_frontmatter(header, draft))
    return f"---\n{frontmatter}\n---\n\n# {escaped(heading)}\n\n{draft.body}".encode()


def _frontmatter(header: Header, draft: Draft) -> Iterator[str]:
    request, earlier = header.request, header.earlier
    yield "type: representation"
    yield f"source-type: {draft.source_type}"
    links = {"source": header.original, "data": header.dataset}
    links["supersedes"] = earlier.id if earlier else None
    texts = {key: target and f"[[{target}]]" for key, target in links.items()}
    texts |= {"converter": draft.converter, "scope": draft.scope}
    texts["lang"] = earlier.text_of("lang") if earlier else None
    yield from (f"{key}: {quoted(text)}" for key, text in texts.items() if text)
    channel = request.channel or (earlier and earlier.text_of("channel"))
    yield f"channel: {channel or 'collection'}"
    yield from audience_fields(header.privacy)
    yield "metadata:"
    values = {**header.metadata, "format": request.suffix[1:]}
    for key in ("title", "creator", "date", "format", "identifier", "license"):
        yield f"  {key}: {quoted(values.get(key, ''))}"
    yield f"  confidential: {str(header.privacy.confidential).lower()}"
    yield f"created: {today()}"
    yield f"updated: {today()}"
