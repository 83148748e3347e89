"""KSoR records: governed concepts, whose footnotes name whole sources."""

from anchorpress.formats.format import Format
from anchorpress.formats.ksor.layout import LAYOUT, recognises

KSOR = Format(name="ksor", title="KSoR record", layout=LAYOUT, recognises=recognises)
