"""Write `llms.txt`, a site guide for language models, and `llms-full.txt`, the whole report."""

from collections.abc import Iterable, Iterator
from io import BytesIO

from anchorpress.bundle.schema import BUNDLE_PATH, SCHEMA_PATH
from anchorpress.emit.exports.chapter_markdown import MARKDOWN_SUFFIX, ChapterText
from anchorpress.emit.exports.csl import REFERENCES_PATH
from anchorpress.emit.exports.evidence import Evidence, evidence_of, legend, rooted, sentences
from anchorpress.emit.exports.markdown import MarkdownWriter, joined
from anchorpress.emit.exports.prov import PROV_PATH
from anchorpress.emit.exports.scope import exported_chapters, is_exported
from anchorpress.emit.markdown_text import address, literal
from anchorpress.emit.originals import tally
from anchorpress.emit.sentences import sentence_label
from anchorpress.emit.site.markdown_imprint import banners, edition_line, link_root
from anchorpress.emit.site.site import Site
from anchorpress.model.addresses import to_url
from anchorpress.model.nodes import Kind, Node
from anchorpress.model.prose import plain_text

LLMS_PATH = "llms.txt"
LLMS_FULL_PATH = "llms-full.txt"
_LISTED: tuple[Kind, ...] = ("assertion", "term")
_RESPONSIBILITY_FACTS = ("owner", "approved-by")
_FILES = (
    (LLMS_FULL_PATH, "download.llms-full"),
    (BUNDLE_PATH, "download.bundle"),
    (SCHEMA_PATH, "download.schema"),
    (PROV_PATH, "download.prov"),
    (REFERENCES_PATH, "download.references"),
)


def index_file(site: Site) -> bytes:
    edition, text = site.edition, site.text
    chapters, root = exported_chapters(edition), link_root(edition, LLMS_PATH)

    def entry(name: str, path: str, note: str) -> str:
        return f"- [{literal(name)}]({root}{to_url(path)}){f': {literal(note)}' if note else ''}"

    def chapter_entries(suffix: str, name: str) -> Iterator[str]:
        for chapter in chapters:
            status = site.statuses.of(chapter).label if chapter.status_info else ""
            title = text(name, chapter=site.labels.name(chapter))
            about = _about(site, chapter) if suffix == MARKDOWN_SUFFIX else []
            note = ". ".join(part.rstrip(".") for part in (status, *about) if part)
            yield entry(title, edition.addresses.path(chapter.id, suffix), note)

    lists = {
        text("index.chapter"): chapter_entries(MARKDOWN_SUFFIX, "exports.chapter"),
        text("nav.evidence"): chapter_entries(".evidence.md", "sidecar.title"),
        text("project.downloads"): (entry(path, path, text(key)) for path, key in _FILES),
    }
    blocks = [*_opening(site), legend(site, chapters)]
    for title, entries in lists.items():
        blocks += _titled(title, ["\n".join(entries)])
    return (joined(blocks) + "\n").encode()


def _about(site: Site, chapter: Node) -> list[str]:
    """How much of it is queried, its description and who is responsible for it, on one line."""
    leads = (plain_text(part.prose) for part in chapter.sections if part.role == "lead")
    facts = (": ".join(site.text.fact(f)) for f in chapter.facts if f.key in _RESPONSIBILITY_FACTS)
    queried = _queried_words(site, chapter) if chapter.queries else ""
    return [" ".join(words.split()) for words in (queried, *leads, *facts)]


def full_file(site: Site) -> bytes:
    """Encoded part by part: as one string it would take twice the memory, and be copied twice."""
    file, separator = BytesIO(), b""
    for part in filter(None, _full_parts(site)):
        file.write(separator + part.encode())
        separator = b"\n\n"
    file.write(b"\n")
    return file.getvalue()


def _full_parts(site: Site) -> Iterator[str]:
    edition, text = site.edition, site.text
    root = link_root(edition, LLMS_FULL_PATH)
    writer, evidence = MarkdownWriter(edition, text, root), evidence_of(site)

    def exported(*kinds: Kind) -> list[Node]:
        return [node for k in kinds for node in edition.of_kind(k) if is_exported(edition, node)]

    statuses = legend(site, exported("chapter", "citation", "posit", "assertion"))
    yield from (*_opening(site), text("exports.footnotes"), statuses)
    for number, chapter in enumerate(exported_chapters(edition), 1):
        own = site.in_language(chapter.lang)
        yield from ChapterText(own, chapter, root=root, part=number).write()
    for kind in _LISTED:
        notes = (_note(site, evidence, writer, n) for n in exported(kind) if n.slug is not None)
        yield from _titled(text(f"index.{kind}"), notes)
    sources = (_reference(site, writer, source) for source in exported("source") if source.source)
    yield from _titled(text("index.source"), ["\n".join(sources)])


def _opening(site: Site) -> Iterator[str]:
    edition, text, about = site.edition, site.text, site.edition.about
    yield f"# {literal(about.title)}"
    yield f"> {literal(plain_text(about.description) or text('project.kind'))}"
    if about.url:
        yield f"{text('exports.base')} {address(about.url)}"
    yield from banners(site)
    yield edition_line(site)
    if edition.min_status:
        min_status = text.word("status", edition.min_status, ".label")
        yield literal(text("project.floor", status=min_status))
    yield from _originals(site)
    yield text("exports.quoted")


def _originals(site: Site) -> Iterator[str]:
    text = site.text
    counts, remarks = tally(site.edition, text)
    if counts:
        yield literal(text("originals.intro"))
        yield "\n".join(f"- {literal(text(f'original.count.{name}'))}: {n}" for name, n in counts)
        remarks = [*remarks, text("originals.meaning")]
    yield literal(" ".join(remarks))


def _note(site: Site, evidence: Evidence, writer: MarkdownWriter, node: Node) -> str:
    body = writer.blocks(node.prose) if node.text != node.title else ""
    status = evidence.status_and_warnings(node) if node.status_info else evidence.warnings(node)
    checks = evidence.checks(node), evidence.figures(node)
    about = rooted(sentences([*status, *checks, evidence.support(node.id)]), writer.root)
    return joined([writer.heading(3, writer.link(site.labels.name(node), node)), body, about])


def _reference(site: Site, writer: MarkdownWriter, node: Node) -> str:
    view = site.view(node)
    words = site.references.text(node.id)
    return sentences(["-", writer.link(words or view.name, node), literal(view.absence)])


def _titled(title: str, blocks: Iterable[str]) -> Iterator[str]:
    """Without blocks, no title."""
    for number, block in enumerate(filter(None, blocks)):
        yield block if number else f"## {title}\n\n{block}"


def _queried_words(site: Site, chapter: Node) -> str:
    own = (sentence for sentence in site.edition.sentences[chapter.id] if sentence.counts)
    count = sum(sentence_label(site.statuses, sentence).queried for sentence in own)
    return site.text.count("queried.sentences", count) if count else ""
