"""Write an edition's files into a site folder."""

from collections.abc import Iterable
from pathlib import Path

from anchorpress.edition import Edition
from anchorpress.emit.everything import listed_outputs, search_files
from anchorpress.emit.output import Output
from anchorpress.options import Tracker, untracked
from anchorpress.publish import staged_site


def write_site(
    edition: Edition,
    output: Path,
    vault: Path,
    extra: Iterable[Output] = (),
    track: Tracker = untracked,
) -> int:
    """Returns the number of pages."""
    outputs = [*listed_outputs(edition), *extra]
    with staged_site(output, vault) as stage:
        for file in track(outputs, "Writing pages"):
            stage.write(file.path, file.render())
        for path, content in search_files(edition):
            stage.write(path, content)
    return sum(file.path.endswith(".html") for file in outputs)
