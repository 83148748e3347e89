"""Write an edition's files into a site folder."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from anchorpress.bundle.schema import BUNDLE_PATH
from anchorpress.emit.bundle import BundleEncoder
from anchorpress.emit.output import Output
from anchorpress.emit.registry import page_outputs, search_files
from anchorpress.emit.site.site import Extension
from anchorpress.model.edition import Edition
from anchorpress.project.options import BuildOptions
from anchorpress.publish.check_output import check_output
from anchorpress.publish.earlier_site import check_audience, check_not_emptied
from anchorpress.publish.file_ownership import SIGNATURE
from anchorpress.publish.replace_site import staged_site
from anchorpress.publish.staged_files import Stage
from anchorpress.support.parallel import run_in_parallel
from anchorpress.support.patterns import regex

_MIN_PARALLEL_FILES = 100  # below this, a second process saves less than it costs
_BATCHES = 400
_ID, _HEAD_BYTES = regex(rb"sha256:\w+"), 200
_HOLDS_ID = regex(r"^(?:(?:index|changes(?:/\d+)?)\.html|assets/edition\.js)$|\.(?:json|txt|md)$")

_Task = Callable[[], dict[str, str]]  # writes some files, and gives their digests by path


class Written(NamedTuple):
    pages: int
    build_id: str
    stale_signatures: list[Path]  # those of an earlier edition, which are gone


def check_destinations(
    vault: Path, output: Path, options: BuildOptions, archive: Path | None = None
) -> None:
    """Refuse a place that may not be written to, before any work is done."""
    check_audience(output, options.audience)
    check_output(output, vault)
    if archive:
        from anchorpress.publish.archive import check_archive

        check_archive(archive, output, vault)
        check_audience(archive, options.audience)


def write_site(
    edition: Edition, output: Path, vault: Path, options: BuildOptions, archive: Path | None = None
) -> Written:
    outputs = page_outputs(edition, _optional_extensions(edition, options))
    with staged_site(output, vault) as stage:
        # Under the lock, since another build may have written there in the meantime.
        check_audience(output, options.audience)
        for place in filter(None, (output, archive)):
            check_not_emptied(place, (note.kind for note in edition.pages()))
        pdfs, others = _typeset_and_others(outputs) if options.pdf else ([], outputs)
        tasks = [*_tasks(stage, edition, others)]
        large = len(outputs) > _MIN_PARALLEL_FILES
        for digests in run_in_parallel(tasks, options.track, "Writing pages", worthwhile=large):
            stage.record(digests)
        # Typst has threads of its own, which a forked worker would wait for in vain.
        for pdf in options.track(pdfs, "Typesetting"):
            stage.record(_write(stage, [pdf]))
        with (stage.root / BUNDLE_PATH).open("rb") as bundle:  # a worker may have written it
            build_id = _ID.findall(bundle.read(_HEAD_BYTES))[0].decode()
    removed = [output / name for name in stage.stale]
    if archive:
        from anchorpress.publish.archive import write_archive

        if write_archive(output, archive):
            removed.append(archive / SIGNATURE)
    return Written(sum(file.path.endswith(".html") for file in outputs), build_id, removed)


def _tasks(stage: Stage, edition: Edition, outputs: list[Output]) -> Iterator[_Task]:
    """Each process starts at one end with a long task, so that they meet among short ones."""
    # Files that hold the build ID share a task, since computing it takes the whole bundle.
    identified = [output for output in outputs if _HOLDS_ID.search(output.path)]
    yield lambda: _write_bundle(stage, edition) | _write(stage, identified)
    others = [output for output in outputs if not _HOLDS_ID.search(output.path)]
    others.sort(key=attrgetter("path"))  # a chapter's files show the same nodes
    size = len(others) // _BATCHES + 1
    for start in range(0, len(others), size):
        yield partial(_write, stage, others[start : start + size])
    yield lambda: {path: stage.write(path, content) for path, content in search_files(edition)}


def _write_bundle(stage: Stage, edition: Edition) -> dict[str, str]:
    """Its ID stands at its start and depends on all of it, which is too large to hold."""
    encoder = BundleEncoder(edition)
    stage.write(BUNDLE_PATH, encoder.blank_pieces())
    digest = stage.overwrite_start(BUNDLE_PATH, encoder.first_piece())
    return {BUNDLE_PATH: digest} | _write(stage, encoder.other_outputs())


def _write(stage: Stage, outputs: Iterable[Output]) -> dict[str, str]:
    return {output.path: stage.write(output.path, output.render()) for output in outputs}


def _typeset_and_others(outputs: list[Output]) -> tuple[list[Output], list[Output]]:
    from anchorpress.emit.pdf import is_typeset

    pdfs = [output for output in outputs if is_typeset(output.path)]
    return pdfs, [output for output in outputs if not is_typeset(output.path)]


def _optional_extensions(edition: Edition, options: BuildOptions) -> list[Extension]:
    """Like the zip's code, each is imported only by a build that uses it."""
    extensions = []
    if edition.changes:
        from anchorpress.emit.site.changes.page import CHANGES

        extensions.append(CHANGES)
    if options.pdf:
        from anchorpress.emit.pdf import pdf_extension

        extensions.append(pdf_extension(options.remark))
    return extensions
