"""What a reader of one format offers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from anchorpress.checks.rule import Rule
from anchorpress.project.folder import Folder
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import Options
from anchorpress.project.settings import Settings
from anchorpress.support.caching import Memo


@dataclass(frozen=True, kw_only=True)
class Format:
    name: str  # as `--from` takes it
    title: str
    rules: Sequence[Rule]
    folders: Sequence[str]  # those that it reads, and so no site may take
    recognises: Callable[[Folder], bool]
    load_project: Callable[[Folder, Settings, Options, Memo], LoadedProject]
