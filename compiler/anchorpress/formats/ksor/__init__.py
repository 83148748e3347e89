"""KSoR records: governed concepts, whose footnotes name whole sources."""

from anchorpress.formats.format import Format
from anchorpress.formats.ksor.check import concept_rules, record_rules
from anchorpress.project.folder import Folder
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import Options
from anchorpress.project.settings import Settings
from anchorpress.support.caching import Memo


def _recognises(folder: Folder) -> bool:
    if ".ksor/governance.yaml" in folder:
        return True
    return "instance.md" in folder and bool(folder.under("knowledge"))


def _examine(folder: Folder, settings: Settings, options: Options, memo: Memo) -> LoadedProject:
    # Every run imports every format, and only a record needs its reader.
    from anchorpress.formats.ksor.stages import load_project

    return load_project(folder, settings, options, memo)


KSOR = Format(
    name="ksor",
    title="KSoR record",
    rules=(*concept_rules.RULES, *record_rules.RULES),
    folders=("knowledge", ".ksor"),
    recognises=_recognises,
    load_project=_examine,
)
