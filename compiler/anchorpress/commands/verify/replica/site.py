"""Write each page of a site again, and compare it with the page that is there."""

from collections.abc import Iterator
from itertools import islice

from anchorpress.bundle.schema import BUNDLE_PATH
from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.commands.verify.expected import Expected, page_of
from anchorpress.commands.verify.hazards import check_hazards
from anchorpress.commands.verify.html_tree import UnreadablePageError, parse
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.replica.assets import check_assets
from anchorpress.commands.verify.replica.chapter_reader import OtherSentencesError, ReadChapter
from anchorpress.commands.verify.replica.comparison import Comparison
from anchorpress.commands.verify.replica.edition import edition_of
from anchorpress.commands.verify.replica.history import CHANGES_PAGE
from anchorpress.commands.verify.replica.prose_markup import ProseMarkup
from anchorpress.commands.verify.result import Problem
from anchorpress.commands.verify.sidecar_markdown import parse_markdown
from anchorpress.emit.pdf import PDF_LINKS
from anchorpress.emit.registry import EXTENSIONS, PANELS
from anchorpress.emit.site.changes.page import CHANGES
from anchorpress.emit.site.changes.paths import CHANGES_PATH
from anchorpress.emit.site.outputs import make_site, site_outputs
from anchorpress.emit.site.site import Extension
from anchorpress.support.line_ends import with_lf

# What a bundle that no build wrote may lead the emitters to.
_MALFORMED = (LookupError, ValueError, TypeError, AttributeError, AssertionError, StopIteration)
_MARKDOWN = ".evidence.md"


class NoReplicaError(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class Replica:
    def __init__(self, expected: Expected, files: SiteFiles) -> None:
        """Raises NoReplicaError where a chapter's page or the bundle cannot be read as built."""
        bundle = expected.bundle
        chapters = {name: _chapter(expected, files, name) for name in bundle.project.chapters}
        self._has_changes = CHANGES_PATH in files.paths
        extensions = [*EXTENSIONS, *[CHANGES] * self._has_changes]
        if PDF_LINKS[0].target in files.paths:
            extensions.append(Extension(lambda _: (), PDF_LINKS))
        try:
            edition = edition_of(bundle, files, chapters)
            outputs = site_outputs(edition, extensions, PANELS)
            self._outputs = {output.path: output for output in outputs}
        except _MALFORMED as error:
            problem = Problem("pages", BUNDLE_PATH, f"No pages can be made from it: {error!r}.")
            raise NoReplicaError(problem) from error
        self.pages = [
            p for p in self._outputs if p.endswith(".html") and not CHANGES_PAGE.fullmatch(p)
        ]
        self.problems = [*check_assets(files, edition)]
        self._originals = {*edition.originals.values()}
        self._site, self._markup = make_site(edition, extensions, PANELS), ProseMarkup(bundle)

    def faults(self, page: Page, content: bytes) -> Iterator[str]:
        """Only the first, since all that follows an added or a missing element differs too."""
        path = page.path
        if path in self._originals:
            return
        if self._has_changes and CHANGES_PAGE.fullmatch(path):
            yield from check_hazards(page)
            return
        if path not in self._outputs:
            yield "The bundle gives no such page."
            return
        try:
            written = with_lf(self._outputs[path].render())
            if written == content:
                return
            if path.endswith(_MARKDOWN):
                replica = parse_markdown(page.expected, path, written)
                language = self._language_of(path.removesuffix(_MARKDOWN) + ".html")
            else:
                replica = parse(written.decode())
                language = replica.get("lang")
            site = self._site.in_language(language)
            yield from islice(Comparison(page, site, self._markup).faults(replica), 1)
        except _MALFORMED as error:
            yield f"It cannot be made from the bundle: {error!r}."

    def _language_of(self, page: str) -> str | None:
        edition = self._site.edition
        return edition[edition.addresses.note_at(page) or ""].lang


def _chapter(expected: Expected, files: SiteFiles, name: str) -> ReadChapter:
    node = expected.nodes[name]
    path = page_of(node)
    try:
        root = parse(with_lf(files.read(files.stored_name(path))).decode())
        return ReadChapter(Page(expected, path, root), node)
    except (UnreadableFileError, UnicodeError, UnreadablePageError, OtherSentencesError) as error:
        raise NoReplicaError(Problem("pages", path, str(error))) from error
