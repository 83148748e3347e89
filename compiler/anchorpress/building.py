"""Write an edition's files into a site folder."""

from pathlib import Path

from anchorpress.edition import Edition
from anchorpress.emit.everything import listed_outputs, search_files
from anchorpress.emit.site import Extension
from anchorpress.options import BuildOptions
from anchorpress.publish import check_output, staged_site


def check_destinations(vault: Path, output: Path, archive: Path | None = None) -> None:
    """Refuse a place that may not be written to, before any work is done."""
    check_output(output, vault)
    if archive:
        from anchorpress.publish.archive import check_archive

        check_archive(archive, output, vault)


def write_site(
    edition: Edition, output: Path, vault: Path, options: BuildOptions, archive: Path | None = None
) -> int:
    """Returns the number of pages."""
    outputs = listed_outputs(edition, _asked_for(edition, options))
    with staged_site(output, vault) as stage:
        for file in options.track(outputs, "Writing pages"):
            stage.write(file.path, file.render())
        for path, content in search_files(edition):
            stage.write(path, content)
    if archive:
        from anchorpress.publish.archive import write_archive

        write_archive(output, archive)
    return sum(file.path.endswith(".html") for file in outputs)


def _asked_for(edition: Edition, options: BuildOptions) -> list[Extension]:
    extensions = []
    if options.since:
        from anchorpress.emit.changes import changes_since

        extensions.append(changes_since(options.since, edition))
    if options.pdf:
        from anchorpress.emit.pdf import pdf_extension

        extensions.append(pdf_extension())
    return extensions
