"""Write a chapter as Markdown, with each sentence's status and sources in a footnote."""

import json
from collections import Counter

from anchorpress.emit.bundle import build_id
from anchorpress.emit.exports.evidence import evidence_of, legend, rooted, sentences
from anchorpress.emit.exports.markdown import MarkdownWriter, indented, joined
from anchorpress.emit.labels import section_title
from anchorpress.emit.markdown_text import literal
from anchorpress.emit.site.markdown_imprint import banners, imprint, link_root
from anchorpress.emit.site.site import Site
from anchorpress.model.nodes import Node
from anchorpress.support.patterns import regex

MARKDOWN_SUFFIX = ".md"
# What YAML refuses or folds in a JSON string, and what would be a tag or a link to a renderer that
# knows no frontmatter.
_UNSAFE = regex(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff<\[]")


def chapter_file(site: Site, chapter: Node, path: str) -> bytes:
    markers = site.edition.parts(chapter.id)
    cited = (lower for marker in markers for lower in site.edition.beneath(marker))
    root = link_root(site.edition, path)
    head, body = ChapterText(site, chapter, root=root).write()
    blocks = [
        f"---\n{_frontmatter(site, chapter)}---",
        head,
        imprint(site, root),
        *banners(site),
        site.text("exports.footnotes") if markers else "",
        legend(site, [chapter, *markers, *cited]),
        body,
    ]
    return (joined(blocks) + "\n").encode()


def _frontmatter(site: Site, chapter: Node) -> str:
    edition = site.edition
    fields = {
        "id": chapter.id,
        "title": site.labels.name(chapter),
        "report": edition.about.title,
        "edition": edition.about.edition,
        "date": edition.date,
        "lang": site.language,
        "status": edition.status(chapter),
        "basis": edition.basis(chapter),
        "queried": chapter.queried or None,
        "url": (edition.about.url or "") + edition.addresses.url(chapter.id),
        "build_id": build_id(edition),
        "draft": edition.draft,
        "audience": edition.audience and edition.audience.name,
    }
    given = (item for item in fields.items() if item[1] is not None)
    lines = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in given)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", lines)


class ChapterText:
    def __init__(self, site: Site, chapter: Node, *, root: str = "", part: int = 0) -> None:
        """As a numbered `part` of a longer file, it has lower headings and labels of its own."""
        self._site, self._evidence, self._chapter = site, evidence_of(site), chapter
        self._root = root
        self._writer = MarkdownWriter(site.edition, site.text, root, min(part, 1), self._footnote)
        self._prefix = f"c{part}-" if part else ""
        self._labels: dict[tuple[int, str], str] = {}  # by number and footnote text
        self._uses: Counter[int] = Counter()

    def write(self) -> tuple[str, str]:
        """The title with its status, and the prose with its footnotes. Call it only once."""
        chapter, writer, evidence = self._chapter, self._writer, self._evidence
        view, prose = self._site.view(chapter), chapter.prose
        title = literal(view.name)
        if prose and prose[0].kind == "heading" and prose[0].level == 1:
            title, prose = writer.line(prose[0].inlines), prose[1:]
        status = [
            evidence.status(chapter) if chapter.status_info else "",
            evidence.checks(chapter),
            *evidence.cautions(chapter),
            literal(view.absence),
            f"({writer.link(self._site.text('exports.page'), chapter)})",
        ]
        caveats = *evidence.queries(chapter), *evidence.causes(chapter)
        causes = "\n".join(f"- {caveat}" for caveat in caveats)
        facts = "\n".join(f"- {fact}" for fact in evidence.facts(chapter))
        leads = [writer.blocks(part.prose) for part in chapter.sections if part.role == "lead"]
        standing = rooted(joined([sentences(status), causes]), self._root)
        head = joined([writer.heading(1, title), *leads, facts, standing])
        blocks = ["***", writer.blocks(prose)]
        for section in chapter.sections:
            if section.prose and section.role != "lead":
                name = section_title(section, self._site.text)
                blocks += [writer.heading(2, literal(name)), writer.blocks(section.prose)]
        notes = sorted(self._labels.items(), key=lambda note: note[0][0])
        blocks += (f"[^{label}]: {indented(text, 4)}" for (_, text), label in notes)
        del self._writer  # it leads back here, which would keep the footnotes until a collection
        return head, joined(blocks)

    def _footnote(self, marker: Node) -> str:
        """Markers with one number share a footnote, unless there is more to say of one of them."""
        if marker.kind == "posit":
            words = self._posit(marker)
        else:
            words = rooted(self._evidence.citation(marker), self._root)
        key = marker.number, words
        if key not in self._labels:
            self._uses[marker.number] += 1
            repeat = f"-{self._uses[marker.number]}" if self._uses[marker.number] > 1 else ""
            self._labels[key] = f"{self._prefix}{marker.number}{repeat}"
        return self._labels[key]

    def _posit(self, marker: Node) -> str:
        text, posit = self._site.text, marker.posit
        parts = {"rationale": posit.rationale, "question": posit.question} if posit else {}
        blocks = [f"{self._evidence.status(marker)} {text('posit.meaning')}"]
        blocks += (rooted(warning, self._root) for warning in self._evidence.warnings(marker))
        for key, prose in parts.items():
            if prose:
                gap = " " if prose[0].kind == "paragraph" else "\n\n"
                blocks.append(f"{text(f'posit.{key}')}:{gap}{self._writer.blocks(prose)}")
        return joined(blocks)
