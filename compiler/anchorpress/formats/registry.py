"""The formats that can be read, and the choice among them."""

from anchorpress.checks.rule import Rule
from anchorpress.formats.ard import ARD
from anchorpress.formats.dossier import DOSSIER
from anchorpress.formats.format import Format
from anchorpress.formats.ksor import KSOR
from anchorpress.formats.vault.stages import GROUNDED
from anchorpress.project.folder import Folder
from anchorpress.support.errors import AnchorpressError

FORMATS: dict[str, Format] = {known.name: known for known in (GROUNDED, ARD, DOSSIER, KSOR)}
ALL_RULES: dict[str, Rule] = {rule.code: rule for f in FORMATS.values() for rule in f.rules}


def choose_format(folder: Folder, name: str | None) -> Format:
    """The format that was named, or else the one whose layout the folder has."""
    if name is not None:
        if name not in FORMATS:
            raise AnchorpressError(f"{name} is no format. The formats are: {', '.join(FORMATS)}.")
        return FORMATS[name]
    fitting = [known for known in FORMATS.values() if known.recognises(folder)]
    if len(fitting) > 1:
        choices = " or ".join(f"--from {known.name}" for known in fitting)
        raise AnchorpressError(f"The folder has the layout of several formats. Say {choices}.")
    return fitting[0] if fitting else GROUNDED
