"""Run every check of `verify` on a site. All but the first need a readable bundle."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from unicodedata import normalize

from anchorpress.bundle.reading import Bundle, decode_bundle
from anchorpress.bundle.schema import BUNDLE_PATH, VERSION, BundleRecord, Node
from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError, open_site
from anchorpress.commands.verify.citing import check_edition_script
from anchorpress.commands.verify.contents import check_contents
from anchorpress.commands.verify.credits import Credits
from anchorpress.commands.verify.digests import check_digests
from anchorpress.commands.verify.expected import Expected, is_chapter, sidecar_path
from anchorpress.commands.verify.facsimiles import check_facsimile_files
from anchorpress.commands.verify.hazards import check_hazards
from anchorpress.commands.verify.hosts import is_skipped
from anchorpress.commands.verify.html_tree import UnreadablePageError, parse
from anchorpress.commands.verify.interface_text import Wording
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.pages import HOME, check_page
from anchorpress.commands.verify.records import check_edges, check_schema, check_texts
from anchorpress.commands.verify.replica.site import NoReplicaError, Replica
from anchorpress.commands.verify.result import Check, Problem, Verification
from anchorpress.commands.verify.sidecar_json import check_json
from anchorpress.commands.verify.sidecar_markdown import check_markdown, parse_markdown
from anchorpress.commands.verify.signature import check_signature, note_signature
from anchorpress.commands.verify.statuses import check_statuses, status_remarks
from anchorpress.commands.verify.traces import check_traces
from anchorpress.model.edition import EXTRA_STYLES
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.limits import LimitError
from anchorpress.support.line_ends import with_lf
from anchorpress.support.parallel import run_in_parallel
from anchorpress.support.printing import counted
from anchorpress.support.progress import Tracker, untracked
from anchorpress.support.version import GENERATOR

_BATCH = 50
_MIN_PARALLEL_FILES = 500

# A file, the check that it belongs to, and the function that finds the faults in its content.
_Task = tuple[str, Check, Callable[[bytes], Iterable[str]]]
_Faults = Callable[[Page, bytes], Iterable[str]]


def verify_site(
    site: Path,
    track: Tracker = untracked,
    *,
    key: Path | None = None,
    signature: Path | None = None,
) -> Verification:
    """Raises AnchorpressError only for a bad key, or what is no site, too large or too new."""
    result = Verification()
    with open_site(site) as files:
        if key:
            check_signature(files, key, signature, result)
        else:
            note_signature(files, result)
        check_digests(files, result)
        result.covered["digests"] = counted(len(files.paths), "file")
        if any(path.startswith(f"{EXTRA_STYLES}/") for path in files.paths):
            result.remarks.append("It adds style sheets, which can hide or change what pages show.")
        result.covered["schema"] = f"bundle version {VERSION}"
        if (record := _read_bundle(files, result)) is None:
            return result
        result.bundle = bundle = Bundle(record)
        nodes = bundle.nodes.values()
        result.problems += [*check_texts(bundle), *check_edges(bundle), *check_statuses(bundle)]
        result.problems += check_facsimile_files(bundle, files)
        result.problems += check_contents(bundle, files)
        result.problems += check_edition_script(bundle, files)
        result.remarks += status_remarks(bundle)
        check_traces(bundle, files, result)
        result.covered["texts"] = counted(sum(node.text is not None for node in nodes), "text")
        result.covered["edges"] = counted(len(bundle.edges), "edge")
        result.covered["statuses"] = counted(sum(node.status is not None for node in nodes), "node")
        wording = Wording(bundle, files)
        if wording.differences:
            listed = "; ".join(f"{key} as “{words}”" for key, words in wording.differences)
            result.remarks.append(
                f"Its release words labels differently, taken on trust: {listed}."
            )
        expected = Expected(bundle, wording)
        replica, others = _replica(expected, files, result)
        tasks = _tasks(expected, files, replica)
        batches = [tasks[start : start + _BATCH] for start in range(0, len(tasks), _BATCH)]
        work = [partial(_run_tasks, files, batch) for batch in batches]
        # Forked processes would share an open zip's file position, so a zip is read in one.
        worthwhile = len(tasks) > _MIN_PARALLEL_FILES and site.is_dir()
        for problems in run_in_parallel(work, track, "Comparing pages", worthwhile=worthwhile):
            result.problems += problems
        named = {problem.path for problem in result.problems}
        result.problems += (problem for problem in others if problem.path not in named)
        pages = sum(check == "pages" for _, check, _ in tasks)
        result.covered["pages"] = counted(pages, "page") + ("" if replica else ", in part")
        result.covered["sidecars"] = counted(len(tasks) - pages, "file")
    return result


def _replica(
    expected: Expected, files: SiteFiles, result: Verification
) -> tuple[Replica | None, list[Problem]]:
    """With the faults of the site's styles and scripts, or what kept it from a replica."""
    build = expected.bundle.build
    if build.generator != GENERATOR:
        result.remarks.append(
            f"It names {build.generator}, and this is {GENERATOR}, so its pages were compared only "
            "in part. A forger can name any release. Check its signature, or verify it with the "
            "release that it names."
        )
    # The emitters rely on a bundle that is sound, and a site without one has failed already.
    is_sound = all(problem.path != BUNDLE_PATH for problem in result.problems)
    if build.generator != GENERATOR or build.templates or not is_sound:
        return None, []
    try:
        replica = Replica(expected, files)
    except NoReplicaError as error:
        return None, [error.problem]
    result.has_replica = True
    return replica, replica.problems


def _read_bundle(files: SiteFiles, result: Verification) -> BundleRecord | None:
    content = b""
    try:
        content = files.read(BUNDLE_PATH)
        record = decode_bundle(content, "It")
    except LimitError:
        raise
    except AnchorpressError as error:
        if _is_newer(content):
            raise AnchorpressError(f"{files.location}: {error}") from error
        result.problems.append(Problem("schema", BUNDLE_PATH, str(error)))
        return None
    result.problems += check_schema(record, content, files)
    return record


def _is_newer(content: bytes) -> bool:
    start = re.match(rb'\{"format":"anchorpress-bundle","version":(\d{1,9}),', content)
    return start is not None and int(start[1]) > VERSION


def _tasks(expected: Expected, files: SiteFiles, replica: Replica | None) -> list[_Task]:
    chapters = [node for node in expected.nodes.values() if is_chapter(node)]
    sidecars = {sidecar_path(chapter, ".evidence.html"): chapter for chapter in chapters}
    present = (p for p in files.paths if p.endswith(".html") and not is_skipped(files, p))
    due = (HOME, *expected.by_page, *sidecars, *(replica.pages if replica else ()))
    pages = {normalize("NFC", path) for path in (*present, *due)}
    rest = replica.faults if replica else partial(_without_replica, Credits(expected))
    tasks: list[_Task] = []
    for path in sorted(pages):
        check: Check = "sidecars" if path in sidecars else "pages"
        tasks.append((path, check, partial(_page, expected, rest, path, sidecars.get(path))))
    for chapter in chapters:
        path = sidecar_path(chapter, ".evidence.md")
        tasks.append((path, "sidecars", partial(_markdown, expected, rest, path, chapter)))
        path = sidecar_path(chapter, ".evidence.json")
        tasks.append((path, "sidecars", partial(check_json, expected.bundle, chapter)))
    return tasks


def _page(
    expected: Expected, rest: _Faults, path: str, chapter: Node | None, content: bytes
) -> Iterable[str]:
    """The first checks name a fault best, and hold for every release."""
    page = Page(expected, path, parse(content.decode()))
    return [*check_page(page, chapter)] or rest(page, content)


def _markdown(
    expected: Expected, rest: _Faults, path: str, chapter: Node, content: bytes
) -> Iterable[str]:
    page = Page(expected, path, parse_markdown(expected, path, content))
    return [*check_markdown(page, chapter)] or rest(page, content)


def _without_replica(credits: Credits, page: Page, content: bytes) -> Iterable[str]:
    return [*check_hazards(page), *credits.faults(page)]


def _run_tasks(files: SiteFiles, tasks: list[_Task]) -> list[Problem]:
    problems: list[Problem] = []
    for path, check, find_faults in tasks:
        try:
            content = files.read(files.stored_name(path))
            faults = list(find_faults(with_lf(content)))
        except UnreadableFileError:
            faults = ["The bundle requires this file, and it is missing or unreadable."]
        except UnicodeDecodeError:
            faults = ["It is not well-formed text in UTF-8."]
        except UnreadablePageError as error:
            faults = [str(error)]
        problems += (Problem(check, path, fault) for fault in dict.fromkeys(faults))
    return problems
