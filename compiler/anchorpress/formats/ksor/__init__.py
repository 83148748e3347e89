"""The KSoR format: a record of approved concepts, whose footnotes cite whole sources."""

from anchorpress.formats.format import Format
from anchorpress.formats.ksor.layout import LAYOUT, recognises

KSOR = Format(name="ksor", title="KSoR record", layout=LAYOUT, recognises=recognises)
