"""ARD, the Agentic Research Discipline: analyses that cite a reading record of each source."""

from anchorpress.formats.ard.layout import LAYOUT, recognises
from anchorpress.formats.format import Format

ARD = Format(name="ard", title="ARD", layout=LAYOUT, recognises=recognises)
