"""Typeset the report and each chapter's evidence as tagged PDFs."""

from collections.abc import Callable, Iterator
from functools import partial

from anchorpress.emit.output import Output
from anchorpress.emit.pdf.typesetter import require_typesetter
from anchorpress.emit.site.navigation import ExtensionLink
from anchorpress.emit.site.site import Extension, Site

_REPORT, _SIDECAR = "report.pdf", ".evidence.pdf"
PDF_LINKS = (
    ExtensionLink("offers", "pdf.report", _REPORT),
    ExtensionLink("downloads", "pdf.report", _REPORT),
    ExtensionLink("downloads", "pdf.sidecar", _SIDECAR),
    ExtensionLink("chapter", "view.pdf", _SIDECAR),
)

Remark = Callable[[str], None]


def pdf_extension(remark: Remark) -> Extension:
    """`remark` is told what a PDF cannot show as it was written."""
    require_typesetter()
    return Extension(partial(_outputs, remark), PDF_LINKS)


def is_typeset(path: str) -> bool:
    return path == _REPORT or path.endswith(_SIDECAR)


def _outputs(remark: Remark, site: Site) -> Iterator[Output]:
    # Imported here, since only a build with PDFs should pay for these.
    from anchorpress.emit.pdf.document import typeset
    from anchorpress.emit.pdf.evidence import evidence
    from anchorpress.emit.pdf.report import report

    def about(path: str) -> Remark:
        return lambda words: remark(f"{path}: {words}")

    yield Output(_REPORT, partial(typeset, site, report, about(_REPORT)))
    for chapter in site.edition.of_kind("chapter"):
        if chapter.slug is not None:
            path = site.edition.addresses.path(chapter.id, _SIDECAR)
            own, write = site.in_language(chapter.lang), partial(evidence, chapter)
            yield Output(path, partial(typeset, own, write, about(path)))
