"""Write a chapter's evidence sidecar as Markdown."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from unicodedata import normalize

from anchorpress.emit.labels import section_title
from anchorpress.emit.markdown_text import literal, recurring
from anchorpress.emit.originals import original_of, plain_lines, spelled
from anchorpress.emit.queries import describe_query, in_groups, own_queries
from anchorpress.emit.site.markdown_imprint import banners, imprint, link_root
from anchorpress.emit.site.render.chains import DEEPEST, uncompared
from anchorpress.emit.site.sidecar import Sidecar
from anchorpress.emit.site.site import Site
from anchorpress.emit.verdicts import links, verdict_text
from anchorpress.emit.warnings import place_name, warning_markdown, warnings_of
from anchorpress.model.fragments import OPENING_ROLES
from anchorpress.model.nodes import Node
from anchorpress.model.originals import Comparison
from anchorpress.model.prose import plain_text
from anchorpress.model.queries import Query
from anchorpress.model.statuses import StatusInfo
from anchorpress.model.verdicts import Verdict
from anchorpress.support.caching import cached

_LONGEST_REPEATED = 1000  # characters of a text


def evidence_markdown(site: Site, chapter: Node, path: str) -> bytes:
    blocks = _Writer(site, chapter, link_root(site.edition, path)).blocks()
    return ("\n\n".join(filter(None, blocks)) + "\n").encode()


class _Writer:
    def __init__(self, site: Site, chapter: Node, root: str) -> None:
        self._site, self._chapter, self._root = site, chapter, root
        self._text, self._reference_text = site.text, site.references.text
        self._sidecar, self._comparison = Sidecar(site, chapter), _comparison_lines(site)
        self._url = site.edition.addresses.url
        self._number = 0  # of the note that is being written
        self._long_texts: dict[tuple[str, str], int] = {}  # each with the note that has it

    def blocks(self) -> Iterator[str]:
        text, sidecar = self._text, self._sidecar
        yield f"# {literal(text('sidecar.title', chapter=self._site.view(self._chapter).name))}"
        yield imprint(self._site, self._root)
        yield from banners(self._site)
        yield from self._step(self._chapter)
        yield from self._queries(q for q in self._chapter.queries if q.node != self._chapter.id)
        for section in self._chapter.sections:
            yield literal(plain_text(section.prose)) if section.role in OPENING_ROLES else ""
        yield f"{text('sidecar.intro')} {text('legend.no-truth')}"
        for title, citations in sidecar.sections:
            yield f"## {literal(title)}"
            for citation in citations:
                self._number = citation.number
                yield from self._citation(citation)
        self._number = 0
        yield from _titled(text("sidecar.posits"), map(self._posit, sidecar.posits))
        yield from _titled(text("index.dispute"), map(self._dispute, sidecar.disputes))
        yield from self._closing()
        yield from _titled(text("sidecar.references"), map(self._reference, sidecar.references))

    def _citation(self, citation: Node) -> Iterator[str]:
        yield self._sentence(citation)
        yield self._facts(citation)
        yield from self._status_info(citation)
        yield from self._sections(citation)
        for cited, verdicts in links(self._site.edition, citation):
            if earlier := self._sidecar.given_at(cited, citation):
                see = self._text("sidecar.given-at", number=earlier.number)
                yield _item([*self._step(cited), *self._verdicts(verdicts), see])
            else:
                yield self._chain(cited, verdicts, set(), 0)
        if uncompared(self._site.edition, citation):
            yield f"*{self._text('card.uncompared')}*"

    def _sentence(self, marker: Node) -> str:
        note = self._link(self._text("card.note", number=marker.number), marker)
        status = recurring(self._site.statuses.of(marker).label)
        words = literal(self._site.labels.words(marker))
        blocks = f"### {note}: {status}", words, *self._warnings(marker)
        return "\n\n".join(filter(None, blocks))

    def _warnings(self, marker: Node) -> Iterator[str]:
        site = self._site
        for warning in warnings_of(site.edition, site.text, [marker]):
            name = place_name(site.labels, warning, {marker.id})
            link = self._link(name, warning.place) if name and warning.place else ""
            yield warning_markdown(warning, link)
        yield from self._queries(query for query in marker.queries if not query.open)

    def _queries(self, queries: Iterable[Query]) -> Iterator[str]:
        site = self._site
        for group in in_groups(site.edition, queries):
            described = describe_query(site.edition, site.text, *group, comments=False)
            place = described.place
            yield described.markdown(self._link(site.labels.place(place), place) if place else "")

    def _chain(
        self, node: Node, verdicts: tuple[Verdict, ...], opened: set[str], depth: int
    ) -> str:
        blocks = [*self._verdicts(verdicts), *self._step(node)]
        if node.rests_on and (node.id in opened or depth > DEEPEST):
            blocks.append(self._link(self._text("chain.continued"), node))
        elif node.rests_on:
            opened.add(node.id)
            blocks += [
                self._chain(*link, opened, depth + 1) for link in links(self._site.edition, node)
            ]
        return _item(blocks)

    def _step(self, node: Node) -> Iterator[str]:
        labels, text = self._site.labels, self._text
        mark = self._site.statuses.of(node)
        head = _head(labels.kind(node), mark.label if mark.status or mark.queried else "")
        yield head + self._link(labels.origin(node), node)
        if node.text and node.kind not in ("chapter", "source") and node.text != node.title:
            quoted = "> " if node.quoted else ""
            yield self._given_above(quoted, node.text) or _lines(quoted, labels.words(node))
        if node.context:
            header = " | ".join(node.table_header)
            yield literal(
                f"{text('table.header')} {header}" if header else labels.header_absence(node)
            )
        if not node.text:
            yield literal(labels.absence(node))
        if original := original_of(node):
            yield self._comparison(original, node.fact("citation") if node.facts else None)
        if node.kind == "source":
            yield text("card.whole-source")
        if node.sections and (node.slug is None or node.kind == "source"):
            yield from self._sections(node)
        if run := node.computation:
            yield f"{literal(run.script)}: {text(f'outcome.{run.outcome}')}"
        if node.kind in ("quotation", "source"):
            yield literal(self._reference_text(node.part_of or node.id))
            yield self._facts(node)
        if node.status_info:
            yield from self._status_info(node)
        for kind, other in self._site.cautions.of(node):
            yield f"{text(f'relation.{kind}')}: {self._link(labels.name(other), other)}"
        if node.queries:
            yield from self._queries(own_queries(node))

    def _given_above(self, form: str, words: str) -> str:
        """Points to a long text that the file has already. Empty for one that is to be written."""
        if len(words := normalize("NFC", words)) <= _LONGEST_REPEATED:
            return ""
        if (form, words) not in self._long_texts:
            self._long_texts[form, words] = self._number
            return ""
        if number := self._long_texts[form, words]:
            return self._text("card.words-at", number=number)
        return self._text("card.words-above")

    def _status_info(self, node: Node) -> Iterator[str]:
        if node.status_info:
            yield from _status_lines(self._site)(node.kind, node.status_info, node.queried)

    def _facts(self, node: Node) -> str:
        return literal("; ".join(": ".join(self._text.fact(fact)) for fact in node.facts))

    def _closing(self) -> Iterator[str]:
        for section in self._chapter.sections:
            if section.prose and section.role not in OPENING_ROLES:
                yield f"## {literal(section_title(section, self._text))}"
                yield "\n".join(
                    f"- {literal(line)}" for line in plain_text(section.prose).split("\n")
                )

    def _sections(self, node: Node) -> Iterator[str]:
        for section in node.sections:
            if words := plain_text(section.prose):
                title = section_title(section, self._text)
                lines = map(literal, words.split("\n"))
                shown = self._given_above("section", words) or "\\\n".join(lines)
                yield f"**{literal(title)}:** {shown}"

    def _verdicts(self, verdicts: tuple[Verdict, ...]) -> Iterator[str]:
        for verdict in verdicts:
            if not verdict.history:
                view = verdict_text(self._text, verdict)
                details = literal(f"({view.detail}) {view.comment}")
                yield f"{self._text('verdict.label')} **{view.verdict}** {details}"

    def _posit(self, node: Node) -> str:
        blocks = [self._sentence(node)]
        if node.posit:
            for key, prose in (
                ("rationale", node.posit.rationale),
                ("question", node.posit.question),
            ):
                if prose:
                    blocks.append(f"**{self._text(f'posit.{key}')}:** {literal(plain_text(prose))}")
        return "\n\n".join(blocks)

    def _dispute(self, sides: tuple[Node, Node]) -> str:
        return "\n\n".join(self._chain(side, (), set(), 0) for side in sides)

    def _reference(self, source: Node) -> str:
        words = self._reference_text(source.id) or self._site.labels.name(source)
        return f"- {self._link(words, source)}"

    def _link(self, words: str, node: Node) -> str:
        return f"[{recurring(words)}]({self._root}{self._url(node.id)})"


@cached
def _status_lines(site: Site) -> Callable[[str, StatusInfo, bool], list[str]]:
    @lru_cache(10_000)
    def lines(kind: str, status_info: StatusInfo, queried: bool) -> list[str]:
        text = site.statuses.details(kind, status_info, queried)
        causes = (f"{c.words} {'; '.join(map(site.labels.name, c.nodes))}" for c in text.causes)
        standing = f"{text.meaning} {text.reviews} {text.checks} {text.declared}"
        return [*map(literal, (standing, *causes))]

    return lines


@cached
def _comparison_lines(site: Site) -> Callable[[Comparison, str | None], str]:
    @lru_cache(10_000)
    def lines(original: Comparison, citation: str | None) -> str:
        own = (spelled(site.text, line) for line in plain_lines(original, citation))
        return "\n\n".join([f"*{literal(line)}*" for line in own])

    return lines


@lru_cache(100)
def _head(kind: str, label: str) -> str:
    return f"**{literal(kind)}** ({literal(label)}): " if label else f"**{literal(kind)}**: "


def _lines(opening: str, words: str) -> str:
    return "\\\n".join([opening + literal(line) for line in words.splitlines() if line.strip()])


def _item(blocks: list[str]) -> str:
    indented = "\n\n".join(filter(None, blocks)).replace("\n", "\n  ")
    return "- " + indented.replace("\n  \n", "\n\n")


def _titled(title: str, blocks: Iterable[str]) -> list[str]:
    body = list(blocks)
    return [f"## {title}", *body] if body else []
