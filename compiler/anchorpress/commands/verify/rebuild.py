"""Build the vault again, as the bundle says that it was built, and compare every file."""

import dataclasses
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from anchorpress.bundle.reading import Bundle, load_bundle
from anchorpress.bundle.schema import BUNDLE_PATH
from anchorpress.bundle.site_files import SiteFiles, open_site
from anchorpress.commands.verify.absent_originals import with_sites_absences
from anchorpress.commands.verify.rebuilt_files import compare_files
from anchorpress.commands.verify.result import Problem, Verification
from anchorpress.commands.verify.site_comparisons import SiteComparisons
from anchorpress.commands.verify.site_facsimiles import SiteFacsimiles
from anchorpress.emit.pdf import is_typeset
from anchorpress.emit.site.changes.paths import CHANGES_PATH
from anchorpress.formats.registry import list_folder
from anchorpress.model.edition import Edition
from anchorpress.pipeline import compile_vault
from anchorpress.project.consent import NO_CONSENT
from anchorpress.project.options import BuildOptions
from anchorpress.publish.write_site import write_site
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import counted
from anchorpress.support.version import GENERATOR

_problem = partial(Problem, "vault")


def compare_with_vault(site: Path, vault: Path, given: BuildOptions, result: Verification) -> None:
    """`given` has what a bundle does not record: the settings, the format, the earlier site."""
    bundle = result.bundle
    if bundle is None:
        return
    with open_site(site) as files, tempfile.TemporaryDirectory() as folder:
        comparisons = SiteComparisons(bundle, list_folder(vault))
        options = dataclasses.replace(
            _options(bundle, files, given, result), amend_comparisons=comparisons
        )
        compiled = compile_vault(vault, options)
        untrusted = (finding for finding in compiled.findings if finding.code == NO_CONSENT)
        result.remarks += (f"{f.code}: {f.message} {f.fix}" for f in untrusted)
        if compiled.edition is None:
            result.covered["vault"] = "not built"
            errors = counted(compiled.count("error"), "error")
            result.problems.append(_problem(str(vault), f"It does not build: it has {errors}."))
            return
        rebuilt = Path(folder) / "site"
        edition = with_sites_absences(compiled.edition, bundle, compiled.project.settings.allow)
        facsimiles = SiteFacsimiles(compiled.project, bundle, files)
        edition = facsimiles.applied_to(edition)
        if compiled.with_changes and edition.originals != compiled.edition.originals:
            edition = compiled.with_changes(edition)
        result.remarks += facsimiles.remarks()
        write_site(_as_recorded(edition, bundle, result), rebuilt, vault, options)
        result.problems += _nodes(bundle, load_bundle(rebuilt))
        with open_site(rebuilt) as ours:
            compare_files(files, ours, result)
            result.covered["vault"] = f"{counted(len(ours.paths), 'file')} rebuilt"
    result.remarks += comparisons.remarks(failed=bool(result.problems))
    if bundle.build.generator != GENERATOR:
        result.remarks.append(
            f"The site was made by {bundle.build.generator}, and this is {GENERATOR}. "
            "Only the same release gives the same files."
        )


def _options(
    bundle: Bundle, files: SiteFiles, given: BuildOptions, result: Verification
) -> BuildOptions:
    if CHANGES_PATH in files.paths and given.since is None:
        raise AnchorpressError(
            "The site has a page of changes, which cannot be rebuilt without the earlier site. "
            "Name that with --since."
        )
    build = bundle.build
    return dataclasses.replace(
        given,
        format=given.format or bundle.project.source_format,
        computations=given.computations if build.computations == "run" else False,
        recorded_outcomes={
            node.id: node.computation.outcome for node in bundle.nodes.values() if node.computation
        },
        draft=build.draft,
        audience=build.audience,
        min_status=build.min_status,
        pdf=any(map(is_typeset, files.paths)),
        remark=result.remarks.append,
    )


def _as_recorded(edition: Edition, bundle: Bundle, result: Verification) -> Edition:
    """Copy from the site what a rebuild cannot know, and add a remark for each such value."""
    build = bundle.build
    if edition.date != build.date:
        result.remarks.append(
            f"The site's date, {build.date}, was taken on trust. The vault gives {edition.date}; "
            "SOURCE_DATE_EPOCH can set another."
        )
    if build.computations == "run" and not edition.computations_run:
        result.remarks.append("No script was run, so the recorded results were taken on trust.")
    return dataclasses.replace(
        edition, date=build.date, computations_run=build.computations == "run"
    )


def _nodes(theirs: Bundle, ours: Bundle) -> Iterator[Problem]:
    """Name the nodes that differ, which a comparison of digests cannot do."""
    for name in {**theirs.nodes, **ours.nodes}:
        old, new = theirs.nodes.get(name), ours.nodes.get(name)
        if new is None:
            yield _problem(BUNDLE_PATH, f"The vault has no {name}.")
        elif old is None:
            yield _problem(BUNDLE_PATH, f"The vault has {name}, and the site does not.")
        elif old != new or theirs.edges_from(name) != ours.edges_from(name):
            yield _problem(BUNDLE_PATH, f"{name} is different in the vault.")
