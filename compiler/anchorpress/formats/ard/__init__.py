"""ARD, the Agentic Research Discipline: analyses that cite a reading record of each source.

Only the layout and the rules' words are imported here, since every run imports every format.
"""

from anchorpress.formats.ard.layout import FOLDERS, recognises
from anchorpress.formats.ard.rules import RULES
from anchorpress.formats.format import Format
from anchorpress.project.folder import Folder
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import Options
from anchorpress.project.settings import Settings
from anchorpress.support.caching import Memo


def _examine(folder: Folder, settings: Settings, options: Options, memo: Memo) -> LoadedProject:
    from anchorpress.formats.ard.stages import load_project

    return load_project(folder, settings, options, memo)


ARD = Format(
    name="ard",
    title="ARD",
    rules=RULES,
    folders=FOLDERS,
    recognises=recognises,
    load_project=_examine,
)
