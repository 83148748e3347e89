"""The folder and file names of a KSoR record."""

from anchorpress.project.folder import Folder
from anchorpress.project.layout import Layout

KNOWLEDGE = "knowledge"
INSTANCE = "instance.md"
PEOPLE = ".ksor/people.yaml"
POLICY = ".ksor/governance.yaml"
LEDGER = ".ksor/takedowns.yaml"
LOCK = "build.lock.json"


LAYOUT = Layout(
    markers=(".ksor",),
    content=(KNOWLEDGE, ".ksor"),
    reserved=(INSTANCE, LOCK),
    sources=(KNOWLEDGE,),
    control=".ksor",
)


def recognises(folder: Folder) -> bool:
    return POLICY in folder or (INSTANCE in folder and bool(folder.under(KNOWLEDGE)))
