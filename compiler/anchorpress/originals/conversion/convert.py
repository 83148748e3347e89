"""Turn an original into the body of a representation, by our own means or from given Markdown."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.originals.conversion.block_ids import has_ids
from anchorpress.originals.conversion.blocks import Block
from anchorpress.originals.conversion.declared import TITLE_LEVEL, declared_blocks, has_furniture
from anchorpress.originals.conversion.given_markdown import stamped
from anchorpress.originals.conversion.inline import plain_words
from anchorpress.originals.conversion.pages import OCR, chosen_pages, legible_pages, scope_of
from anchorpress.originals.conversion.pdf import convert_pdf
from anchorpress.originals.conversion.plain_text import log_blocks, text_blocks
from anchorpress.originals.conversion.programs import PROGRAMS, run_converter
from anchorpress.originals.conversion.subtitles import cue_blocks
from anchorpress.originals.conversion.writer import markdown_of
from anchorpress.originals.document import Document, UnreadableOriginalError
from anchorpress.originals.kinds import KINDS, kind_of
from anchorpress.originals.readers.pdf_pages import RECOGNISE
from anchorpress.originals.readers.properties import count_pages
from anchorpress.originals.reading import read_original
from anchorpress.originals.worker import run_job
from anchorpress.parsing.markdown_limits import refuse_large_tables
from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import counted
from anchorpress.support.version import GENERATOR

OWN_CONVERTER = "anchorpress"
CONVERTERS = (OWN_CONVERTER, *PROGRAMS)

_FRONTMATTER_BYTES = 64 * 1024
_BEFORE_TITLE = 5  # blocks, such as a date or a sender


class Conversion(Struct, frozen=True):
    body: str  # with block IDs, and without a heading of level 1
    title: str | None  # the document's own, as plain text. It is not in `body`.
    converter: str
    scope: str | None = None  # which pages, unless it is all of them
    warnings: tuple[str, ...] = ()


def convert(
    content: bytes,
    name: str,
    *,
    pages: str | None = None,
    converter: str | None = None,
    markdown: str | None = None,
    keep: bool = True,
) -> Conversion:
    """Raises `UnreadableOriginalError` for the file, and `AnchorpressError` for an option.

    With `markdown`, `pages` says which pages that holds. `keep` is as for `read_original`.
    """
    program = _program(converter, pages, markdown)
    suffix = PurePosixPath(name).suffix.lower()
    try:
        if program or markdown is not None:
            conversion = _from_others(content, name, pages, program, markdown, keep)
        else:
            conversion = _own(content, name, pages, keep)
        refuse_large_tables(conversion.body)
        _refuse_long_text([conversion.body])
    except limits.LimitError as error:
        fix = "Keep the part that is cited as a file of its own."
        if KINDS.get(suffix) == "pdf" and not program and markdown is None:
            fix = "Convert only the part that is cited, with --pages."
        problem = f"is too much for one note: {error.excess.rstrip('.')}"
        raise UnreadableOriginalError(problem, fix) from error
    return conversion


def _refuse_long_text(texts: Iterable[str]) -> None:
    if sum(len(text.encode()) for text in texts) > limits.TEXT_BYTES - _FRONTMATTER_BYTES:
        raise limits.too_large("its text", limits.TEXT_BYTES)


def _program(converter: str | None, pages: str | None, markdown: str | None) -> str | None:
    if (program := (converter or OWN_CONVERTER).lower()) not in CONVERTERS:
        raise AnchorpressError(
            f'There is no converter "{converter}". Choose one of {", ".join(CONVERTERS)}, '
            "or give another's result with --markdown."
        )
    if program == OWN_CONVERTER:
        return None
    if markdown is not None:
        raise AnchorpressError("Give either --converter or --markdown.")
    if pages is not None:
        raise AnchorpressError(
            f"{program} converts a whole file. Leave out --pages or --converter."
        )
    return program


def _own(content: bytes, name: str, typed: str | None, keep: bool) -> Conversion:
    suffix = PurePosixPath(name).suffix.lower()
    try:
        document = read_original(content, name, keep)
    except UnreadableOriginalError as error:
        if error.fix != RECOGNISE:  # that advice is for comparing
            raise
        raise UnreadableOriginalError(error.problem, OCR) from error
    pages = chosen_pages(typed, len(document.pages), name)
    if KINDS[suffix] == "markdown":
        body, title, warnings = stamped(content.decode())
        return _with_passages(
            Conversion(body, title, f"none; block IDs by {GENERATOR}", None, (*warnings,))
        )
    pages, warnings = legible_pages(document, pages)
    _refuse_long_text(s.text for s in document.segments if pages is None or s.page in pages)
    if KINDS[suffix] == "pdf":
        converted = convert_pdf(document, pages)
        blocks, warnings = converted.blocks, [*warnings, *converted.remarks]
    else:
        blocks = _blocks(document, suffix, pages)
    title, blocks = _take_title(blocks) if pages is None or 1 in pages else (None, blocks)
    if has_furniture(document.segments):
        warnings.append("Page headers, footers and navigation were left out.")
    if count := document.pictures:
        warnings.append(f"{counted(count, 'picture')} {'were' if count > 1 else 'was'} left out.")
    scope = scope_of(pages, len(document.pages))
    return _with_passages(Conversion(markdown_of(blocks), title, GENERATOR, scope, (*warnings,)))


def _blocks(document: Document, suffix: str, pages: frozenset[int] | None) -> list[Block]:
    if KINDS[suffix] != "text":
        return declared_blocks(document.segments)
    if suffix == ".log":
        return log_blocks([s for s in document.segments if pages is None or s.page in pages])
    cues = cue_blocks(document.segments) if suffix in (".vtt", ".srt") else []
    return cues or text_blocks(document.segments, pages)


def _take_title(blocks: list[Block]) -> tuple[str | None, list[Block]]:
    """The opening heading, if it stands above all others."""
    headings = [(n, block) for n, block in enumerate(blocks) if block.kind == "heading"]
    if not headings:
        return None, blocks
    (place, first), *others = headings
    part = first.parts[0]
    opens = first.level == TITLE_LEVEL or (first.level == 1 and place <= _BEFORE_TITLE)
    if part.struck or not opens or any(other.level <= first.level for _, other in others):
        return None, blocks
    rest = [*blocks[:place], *blocks[place + 1 :]]
    return (plain_words(part), rest) if rest else (None, [replace(first, kind="paragraph")])


def _from_others(
    content: bytes,
    name: str,
    typed: str | None,
    program: str | None,
    markdown: str | None,
    keep: bool,
) -> Conversion:
    """They may read what we cannot, such as a scan or a picture."""
    if (suffix := PurePosixPath(name).suffix.lower()) in KINDS:
        kind_of(content, suffix)  # an error page is no original, whatever text comes with it
    try:
        document = read_original(content, name, keep)
        count = len(document.pages)
    except UnreadableOriginalError as error:
        document = Document(())
        count = run_job(count_pages, content) if error.fix == RECOGNISE else 0
    pages = chosen_pages(typed, count, name)
    by = "Markdown given with the original"
    if program:
        markdown, by = run_converter(program, content, name)
    # The comments of an original in Markdown stay comments, whoever passes them on.
    if KINDS.get(suffix) == "markdown":
        body, title, warnings = stamped(markdown or "")
    else:
        shown = " ".join(segment.text for segment in document.segments)
        body, title, warnings = stamped(markdown or "", shown, by_program=bool(program))
    if not has_ids(body):
        raise AnchorpressError(
            f"{program} found no text in {name}." if program else "The Markdown has no text."
        )
    converter = f"{by}; block IDs by {GENERATOR}"
    return Conversion(body, title, converter, scope_of(pages, count), (*warnings,))


def _with_passages(conversion: Conversion) -> Conversion:
    if not has_ids(conversion.body):
        where = f" on {conversion.scope.lower()}" if conversion.scope else ""
        raise UnreadableOriginalError(f"has no text to cite{where}", OCR)
    return conversion
