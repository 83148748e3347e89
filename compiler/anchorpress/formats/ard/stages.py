"""ARD's stages, in order."""

from anchorpress.formats.ard.check.run import chapter_scope, findings_in
from anchorpress.formats.ard.link.graph import link_research
from anchorpress.formats.ard.read.files import read_research
from anchorpress.project.chapter_option import chosen_chapter
from anchorpress.project.folder import Folder
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import Options
from anchorpress.project.settings import Settings
from anchorpress.support.caching import Memo


def load_project(folder: Folder, settings: Settings, options: Options, memo: Memo) -> LoadedProject:
    linked = link_research(read_research(folder, memo, options.track))
    chapter = chosen_chapter(linked.graph, options)
    scope = chapter_scope(linked, chapter.id) if chapter else None
    return LoadedProject(
        folder=folder,
        settings=settings,
        graph=linked.graph,
        findings=findings_in(linked, settings, scope),
        intro=linked.intro,
        scope=scope,
    )
