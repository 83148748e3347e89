"""`llms.txt`, a guide to the site for language models, and `llms-full.txt`, the report in one."""

from collections.abc import Iterable, Iterator

from anchorpress.addresses import to_url
from anchorpress.bundle.schema import BUNDLE_PATH, SCHEMA_PATH
from anchorpress.emit.bundle import build_id
from anchorpress.emit.exports import paths
from anchorpress.emit.exports.evidence import Evidence, legend, sentences, warnings
from anchorpress.emit.exports.markdown import MarkdownWriter, address, joined
from anchorpress.emit.exports.scope import is_offered, offered_chapters
from anchorpress.emit.exports.twins import ChapterText
from anchorpress.emit.references import format_reference
from anchorpress.emit.site import Site
from anchorpress.emit.site.sidecar_markdown import literal
from anchorpress.emit.site.standing import mark_of
from anchorpress.graph.nodes import Kind, Node
from anchorpress.graph.prose import plain_text

_FILES = (
    (paths.LLMS_FULL, "download.llms-full"),
    (BUNDLE_PATH, "download.bundle"),
    (SCHEMA_PATH, "download.schema"),
    (paths.PROV, "download.prov"),
    (paths.REFERENCES, "download.references"),
)


def index_file(site: Site) -> bytes:
    edition, text = site.edition, site.text
    chapters = offered_chapters(edition)

    def entry(name: str, path: str, note: str) -> str:
        return f"- [{literal(name)}]({to_url(path)}){f': {literal(note)}' if note else ''}"

    def companions(suffix: str, name: str) -> Iterator[str]:
        for chapter in chapters:
            status = mark_of(site, chapter).label if chapter.standing else ""
            title = text(name, chapter=site.view(chapter).name)
            yield entry(title, edition.addresses.path(chapter.id, suffix), status)

    lists = {
        text("index.chapter"): companions(paths.TWIN_SUFFIX, "exports.chapter"),
        text("nav.evidence"): companions(".evidence.md", "sidecar.title"),
        text("project.downloads"): (entry(path, path, text(key)) for path, key in _FILES),
    }
    blocks = [*_opening(site), legend(site, chapters)]
    for title, entries in lists.items():
        blocks += _titled(title, ["\n".join(entries)])
    return (joined(blocks) + "\n").encode()


def full_file(site: Site) -> bytes:
    edition, text = site.edition, site.text
    writer = MarkdownWriter(site, "", shift=2)
    evidence = Evidence(site, writer)

    def offered(*kinds: Kind) -> list[Node]:
        return [node for k in kinds for node in edition.of_kind(k) if is_offered(edition, node)]

    def notes(kind: Kind) -> Iterator[str]:
        return (_note(site, writer, evidence, n) for n in offered(kind) if n.slug is not None)

    blocks = [
        *_opening(site),
        text("exports.footnotes"),
        legend(site, offered("chapter", "citation", "posit", "assertion")),
    ]
    for number, chapter in enumerate(offered_chapters(edition), 1):
        speaking = site.speaking(chapter.lang)
        blocks.append(ChapterText(speaking, chapter, "", prefix=f"c{number}-", shift=1).write())
    references = (_reference(site, writer, source) for source in offered("source") if source.source)
    blocks += _titled(text("index.assertion"), notes("assertion"))
    blocks += _titled(text("index.term"), notes("term"))
    blocks += _titled(text("index.source"), ["\n".join(references)])
    return (joined(blocks) + "\n").encode()


def _opening(site: Site) -> Iterator[str]:
    edition, text, about = site.edition, site.text, site.edition.about
    yield f"# {literal(about.title)}"
    yield f"> {literal(plain_text(about.description) or text('project.kind'))}"
    if about.url:
        yield f"Base URL: {address(about.url)}"
    yield from warnings(site)
    date = f" ({text('project.date', date=edition.date)})" if edition.date else ""
    yield f"{text('exports.build')} `{edition.derive(build_id)}`{date}"
    if edition.min_status:
        floor = text.word("status", edition.min_status, ".label")
        yield literal(text("project.floor", status=floor))
    yield text("exports.quoted")


def _note(site: Site, writer: MarkdownWriter, evidence: Evidence, node: Node) -> str:
    view = site.view(node)
    body = writer.blocks(node.prose) if node.text != node.title else ""
    status = evidence.status(node) if node.standing else ""
    about = sentences(
        [status, evidence.checks(node), *evidence.causes(node), evidence.support(node)]
    )
    return joined([writer.heading(1, writer.link(view.name, node)), body, about])


def _reference(site: Site, writer: MarkdownWriter, node: Node) -> str:
    view = site.view(node)
    words = format_reference(node.source.record) if node.source else ""
    return sentences(["-", writer.link(words or view.name, node), literal(view.absence)])


def _titled(title: str, blocks: Iterable[str]) -> list[str]:
    body = list(filter(None, blocks))
    return [f"## {title}", *body] if body else []
