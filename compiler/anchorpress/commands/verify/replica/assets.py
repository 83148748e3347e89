"""Compare a site's styles and scripts with this release's, since they decide what a page shows."""

import re
from collections.abc import Iterator
from contextlib import suppress

from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.commands.verify.result import Problem
from anchorpress.emit.site.assets import asset_outputs, diagram_outputs
from anchorpress.emit.site.render.diagrams import SCRIPT, STYLE
from anchorpress.emit.site.site import BRAND_STYLE
from anchorpress.model.edition import Edition
from anchorpress.support.line_ends import with_lf
from anchorpress.support.version import GENERATOR

_COLOURS = rb"\{( --ap-(brand|on-brand|link): #[0-9a-f]{6};)+ \}"
_BRAND = re.compile(
    rb'(body %b\n|@media screen \{ body\[data-md-color-scheme="slate"\] %b \}\n)+'
    % (_COLOURS, _COLOURS)
)


def check_assets(files: SiteFiles, edition: Edition) -> Iterator[Problem]:
    """The edition's prose is plain, so only the site tells whether it draws diagrams."""
    draws = SCRIPT in files.paths or STYLE in files.paths
    outputs = [*asset_outputs(edition), *(diagram_outputs() if draws else ())]
    for output in outputs:
        is_fixed = output.path.startswith("assets/") and output.path != BRAND_STYLE
        if is_fixed and _content(files, output.path) != with_lf(output.render()):
            yield Problem("pages", output.path, f"It is not the file that {GENERATOR} publishes.")
    if BRAND_STYLE in files.paths and not _BRAND.fullmatch(_content(files, BRAND_STYLE) or b""):
        yield Problem("pages", BRAND_STYLE, "It sets more than the site's colours.")


def _content(files: SiteFiles, path: str) -> bytes | None:
    with suppress(UnreadableFileError):
        return with_lf(files.read(path))
    return None
