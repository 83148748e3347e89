"""Typeset the report and each chapter's sidecar as PDFs.

They are set from the site's own pages, so that paper and screen cannot say different things.
"""

from collections.abc import Iterator
from functools import partial

from anchorpress.emit.output import Output
from anchorpress.emit.pdf.typesetter import require_typesetter
from anchorpress.emit.site.navigation import ExtensionLink
from anchorpress.emit.site.site import Extension, Site

_REPORT, _SIDECAR = "report.pdf", ".evidence.pdf"


def pdf_extension() -> Extension:
    require_typesetter()
    links = (
        ExtensionLink("downloads", "pdf.report", _REPORT),
        ExtensionLink("downloads", "pdf.sidecar", _SIDECAR),
        ExtensionLink("chapter", "view.pdf", _SIDECAR),
    )
    return Extension(_outputs, links)


def _outputs(site: Site) -> Iterator[Output]:
    # This needs the optional extra, which `require_typesetter` has found by now.
    from anchorpress.emit.pdf.documents import report, sidecar

    yield Output(_REPORT, partial(report, site))
    for chapter in site.edition.of_kind("chapter"):
        if chapter.slug is not None:
            path = site.edition.addresses.path(chapter.id, _SIDECAR)
            yield Output(path, partial(sidecar, site.in_language(chapter.lang), chapter))
