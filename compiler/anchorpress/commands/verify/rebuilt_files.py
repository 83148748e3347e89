"""Compare a site's files with those of a rebuild, which another machine may encode differently."""

from collections import defaultdict
from unicodedata import normalize

from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.commands.verify.hosts import DROPPED, checksums_path, is_skipped
from anchorpress.commands.verify.result import Problem, Verification, some
from anchorpress.disclose.pictures import picture_address
from anchorpress.emit.pdf.reading import read_pdf
from anchorpress.emit.site.render.code_colours import without_colours
from anchorpress.model.originals import ORIGINALS, SNIPS
from anchorpress.publish.file_ownership import CHECKSUMS
from anchorpress.support.line_ends import with_lf

_LINE_ENDS = "The same as in the rebuild but for their line ends"
_COLOURS = "The same as in the rebuild but for the colours of code"
_PIXELS = "The same pixels as in the rebuild, compressed differently"
_SMOOTHING = "The same letters as in the rebuild, smoothed or compressed differently"
_WORDS = (
    "Typeset by another release of Typst. The words and links of each page are as in the "
    "rebuild, and the rest was taken on trust"
)


def compare_files(theirs: SiteFiles, ours: SiteFiles, result: Verification) -> None:
    # The list of digests follows from the other files.
    waiting = [path for path in theirs.paths if path != checksums_path(theirs)]
    rebuilt = {normalize("NFC", path): path for path in ours.paths if path != CHECKSUMS}
    missing = rebuilt.keys() - {normalize("NFC", path) for path in waiting} - {DROPPED}
    faults = dict.fromkeys(sorted(missing), "The rebuild has this file, and the site does not.")
    tolerated, extra = defaultdict(list), {}
    for path in waiting:
        if (own := rebuilt.get(normalize("NFC", path))) is None:
            if not is_skipped(theirs, path):
                extra[path] = "The rebuild has no such file."
            continue
        try:
            found, made = theirs.read(path), ours.read(own)
        except UnreadableFileError:
            faults[path] = "It cannot be read."
            continue
        if found == made:
            continue
        if reason := _why_equivalent(own, found, made):
            tolerated[reason].append(path)
        else:
            faults[path] = "It differs from the rebuilt file."
    result.problems += (Problem("vault", *fault) for fault in (faults | extra).items())
    result.remarks += (f"{reason}: {some(paths)}." for reason, paths in tolerated.items())
    if any(path.endswith(".pdf") and not path.startswith(ORIGINALS) for path in faults):
        result.remarks.append("A PDF can be rebuilt only with the fonts that it was made with.")


def _why_equivalent(path: str, found: bytes, made: bytes) -> str | None:
    if with_lf(found) == with_lf(made):
        return _LINE_ENDS
    if path.endswith(".html") and without_colours(with_lf(found)) == without_colours(with_lf(made)):
        return _COLOURS
    if path.startswith("files/images/") and _is_named_by_pixels(path, found):
        return _PIXELS
    if path.startswith(f"{SNIPS}/"):
        from anchorpress.originals.snips.likeness import look_alike

        return _SMOOTHING if look_alike(found, made) else None
    if path.startswith(f"{ORIGINALS}/"):
        return None
    if path.endswith(".pdf") and (theirs := read_pdf(found)) and (ours := read_pdf(made)):
        return _WORDS if theirs.producer != ours.producer and theirs.pages == ours.pages else None
    return None


def _is_named_by_pixels(path: str, content: bytes) -> bool:
    """Only a picture that the build had to encode anew has such a name."""
    from anchorpress.disclose.camera_data import UnreadablePictureError, appearance_digest

    try:
        return path == picture_address(appearance_digest(content), "." + path.rpartition(".")[2])
    except UnreadablePictureError:
        return False
