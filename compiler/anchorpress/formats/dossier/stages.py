"""The stages for drafts and their dossiers, in order."""

from anchorpress.formats.dossier.check.run import check_project
from anchorpress.formats.dossier.link.graph import link_drafts
from anchorpress.formats.dossier.read.files import read_files
from anchorpress.project.chapter_option import chosen_chapter
from anchorpress.project.folder import Folder
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import Options
from anchorpress.project.settings import Settings
from anchorpress.support.caching import Memo


def load_project(folder: Folder, settings: Settings, options: Options, memo: Memo) -> LoadedProject:
    project = read_files(folder, memo, options.track)
    graph, intro = link_drafts(project, settings)
    chapter = chosen_chapter(graph, options)
    return LoadedProject(
        folder=folder,
        settings=settings,
        graph=graph,
        findings=list(check_project(project, settings, chapter.id if chapter else None)),
        intro=intro,
        # Dossiers keep their quotes out of version control, for reasons of copyright.
        default_level="none",
        scope=frozenset(n.owner for n in graph.all_beneath([chapter, *graph.parts(chapter.id)]))
        if chapter
        else None,
    )
