"""Limits on input. Each lies far above real use; past one, the command refuses to run."""

from anchorpress.support.errors import AnchorpressError

MEGABYTE = 1024 * 1024

TEXT_BYTES = 32 * MEGABYTE  # a note, a CSL file, a manifest or a review record
ATTACHMENT_BYTES = 200 * MEGABYTE  # an image or a dataset that is published
SEARCHED_DATASET_BYTES = 4 * MEGABYTE  # a larger one's cells are no evidence for a figure
YAML_BYTES = 2 * MEGABYTE  # frontmatter, the settings or the ledger
STYLE_BYTES = 2 * MEGABYTE  # a style sheet in `extra-css`, or a citation style
CITATION_STYLE_STEPS = 10_000  # elements that one reference can pass through
CITATION_STYLE_DEPTH = 120  # elements and macros within one another
NESTING = 64  # lists and quotes within one another, or YAML collections
NOTES = 250_000
TABLE_CELLS = 2_000_000  # in one note
HTML_TABLE_CELLS = 200_000  # in one, with the places that merged cells cover
COMMENT_MARKS = 20_000  # in a note
FOOTNOTES = 20_000  # markers in one chapter

ORIGINAL_BYTES = 200 * MEGABYTE
ORIGINAL_PAGES = 5_000
ORIGINAL_UNPACKED_BYTES = 100 * MEGABYTE  # the parts of a zip that hold text
ORIGINAL_CHARACTERS = 25_000_000
ORIGINAL_PARAGRAPHS = 1_000_000  # with cells, and the lines of a PDF
ORIGINAL_NESTING = 1_000  # elements within one another
ORIGINAL_MEMORY_BYTES = 1024 * MEGABYTE
ORIGINAL_SECONDS = 300  # of processor time, for one job
ORIGINAL_SECONDS_PER_MEGABYTE = 20  # for reading. A smaller file has the time of one megabyte.
ORIGINAL_CACHE_BYTES = 256 * MEGABYTE
THEME_CACHE_BYTES = 16 * MEGABYTE  # for each of templates, frames and interface text
CONVERTER_SECONDS = 1800  # for another program. Docling recognises text slowly without a GPU.
SHEET_CELLS = 5_000_000  # in one sheet of a spreadsheet
SNIP_PIXELS = 8_000_000
SNIP_SECONDS = 60  # of processor time, for one job
SNIP_BYTES = 32 * MEGABYTE

COMPUTATION_SECONDS = 60
COMPUTATION_OUTPUT_BYTES = MEGABYTE


class LimitError(AnchorpressError):
    def __init__(self, excess: str, path: str | None = None) -> None:
        self.excess = excess
        super().__init__(f"{path}: {excess}" if path else excess)

    def at(self, path: str) -> "LimitError":
        return LimitError(self.excess, path)


def too_large(what: str, limit: int) -> LimitError:
    return LimitError(f"{what} is larger than the limit of {limit // MEGABYTE} MB.")


def too_deep() -> LimitError:
    return LimitError(f"the text is nested deeper than the limit of {NESTING} levels.")
