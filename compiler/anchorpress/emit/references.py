"""Format references from CSL JSON, in an author-date style close to APA's.

Records come from many exporters and from hand, so any field may be absent or of any type.
"""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import EMPHASIS, Inline, Run, inline_text
from anchorpress.support.caching import cached

_DOI_PREFIX = re.compile(r"^(?:https?://(?:dx\.)?doi\.org/|doi:\s*)", re.IGNORECASE)
_WEB_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)
# The formatting that CSL allows inside a field.
_RICH_TEXT = re.compile(r"</?(?:i|b|sup|sub|span)(?: (?:class|style)=\"[^\"]*\")?>")
_MOST_NAMES = 20


@cached
def reference_texts(edition: Edition) -> Callable[[str], str]:
    """A function from a source's ID to its reference as plain text."""
    return lru_cache(10_000)(lambda source_id: inline_text(reference_of(edition[source_id])))


def reference_of(node: Node) -> tuple[Inline, ...]:
    return reference_inlines(node.source.record) if node.source else ()


def format_reference(record: Mapping[str, Any]) -> str:
    """The reference as plain text."""
    return inline_text(reference_inlines(record))


def reference_inlines(record: Mapping[str, Any]) -> tuple[Inline, ...]:
    """The reference with its italics, and its DOI or URL as a link."""
    title = _text(record.get("title")) or _text(record.get("id"))
    container = _text(record.get("container-title"))
    names, date = _creators(record), f"({_date(record.get('issued')) or 'n.d.'})."
    work: list[Inline] = [title if container else Run(title, EMPHASIS)] if title else []
    if version := _version(record):
        work.append(f" ({version})")
    lead: list[Inline] = [f"{names} {date}" if names else date]
    parts = [lead, _with_full_stop(work)] if names else [_with_full_stop(work), lead]
    if container:
        parts.append(_with_full_stop([Run(container, EMPHASIS), _locator(record)]))
    parts += [_with_full_stop([_text(record.get("publisher"))]), _address(record)]
    return tuple(piece for part in parts if part for piece in (" ", *part))[1:]


def _with_full_stop(part: list[Inline]) -> list[Inline]:
    words = inline_text(tuple(part))
    if not words:
        return []
    return part if words.endswith((".", "?", "!")) else [*part, "."]


def _text(value: object) -> str:
    if isinstance(value, list | tuple):
        return _text(value[0]) if value else ""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return " ".join(_RICH_TEXT.sub("", str(value)).split())


def _creators(record: Mapping[str, Any]) -> str:
    if authors := _names(record.get("author")):
        return _joined(authors)
    editors = _names(record.get("editor"))
    return f"{_joined(editors)} ({'Ed.' if len(editors) == 1 else 'Eds.'})" if editors else ""


def _names(value: object) -> list[str]:
    return list(filter(None, map(_name, value if isinstance(value, list | tuple) else [value])))


def _name(name: object) -> str:
    if not isinstance(name, Mapping):
        return _text(name)

    def field(*keys: str) -> str:
        return " ".join(filter(None, (_text(name.get(key)) for key in keys)))

    parts = field("non-dropping-particle", "family"), field("given", "dropping-particle")
    return field("literal") or ", ".join(filter(None, (*parts, field("suffix"))))


def _joined(names: list[str]) -> str:
    if len(names) > _MOST_NAMES:
        return f"{'; '.join(names[: _MOST_NAMES - 1])}; … {names[-1]}"
    return names[0] if len(names) == 1 else f"{'; '.join(names[:-1])} & {names[-1]}"


def _date(issued: object) -> str:
    if isinstance(issued, Mapping):
        dates = issued.get("date-parts")
        years = map(_text, dates) if isinstance(dates, list | tuple) else ()
        span = "–".join(dict.fromkeys(filter(None, list(years)[:2] if _nested(dates) else [])))
        issued = issued.get("literal") or span or _text(dates) or issued.get("raw")
    return re.sub(r"^(\d{4})-\d\d(?:-\d\d)?$", r"\1", _text(issued))


def _nested(dates: object) -> bool:
    return isinstance(dates, list | tuple) and all(isinstance(d, list | tuple) for d in dates)


def _version(record: Mapping[str, Any]) -> str:
    edition, version, number = (_text(record.get(key)) for key in ("edition", "version", "number"))
    parts = (
        f"ed. {edition}" if edition.isdigit() else edition,
        version and f"version {version}",
        number and f"no. {number}",
    )
    return ", ".join(filter(None, parts))


def _locator(record: Mapping[str, Any]) -> str:
    volume, issue, pages = (_text(record.get(key)) for key in ("volume", "issue", "page"))
    parts = (volume + (f"({issue})" if issue else ""), re.sub(r"(?<=\d)-+(?=\d)", "–", pages))
    return "".join(f", {part}" for part in parts if part)


def _address(record: Mapping[str, Any]) -> list[Inline]:
    if doi := _DOI_PREFIX.sub("", _text(record.get("DOI"))):
        return [Run(f"https://doi.org/{doi}", href=f"https://doi.org/{quote(doi, safe='/():;%')}")]
    url = _text(record.get("URL"))
    return [Run(url, href=url if _WEB_ADDRESS.fullmatch(url) else None)] if url else []
