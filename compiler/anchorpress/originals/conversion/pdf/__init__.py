"""Turn a PDF's lines into blocks."""

from anchorpress.originals.conversion.pdf.assembly import Converted, convert_pdf

__all__ = ["Converted", "convert_pdf"]
