"""The formats that can be read. Each is read into the same graph."""

from anchorpress.check.rule import Rule
from anchorpress.errors import AnchorpressError
from anchorpress.formats.format import Format
from anchorpress.formats.grounded import GROUNDED
from anchorpress.read.folder import Folder

_OTHERS = [
    getattr(__import__(f"anchorpress.formats.{name}", fromlist=["_"]), name.upper())
    for name in ("ard", "dossier", "ksor")
    if __import__("importlib.util").util.find_spec(f"anchorpress.formats.{name}")
]
FORMATS: dict[str, Format] = {known.name: known for known in (GROUNDED, *_OTHERS)}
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
