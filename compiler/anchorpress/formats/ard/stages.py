"""ARD's stages, in order."""

from anchorpress.case import Case
from anchorpress.formats.ard.check.run import chapter_scope, findings_in
from anchorpress.formats.ard.link.research import link_research
from anchorpress.formats.ard.read.research import read_research
from anchorpress.formats.common.one_chapter import chosen_chapter
from anchorpress.memo import Memo
from anchorpress.options import Options
from anchorpress.read.folder import Folder
from anchorpress.read.settings import Settings


def examine(folder: Folder, settings: Settings, options: Options, memo: Memo) -> Case:
    linked = link_research(read_research(folder, memo, options.track))
    chapter = chosen_chapter(linked.graph, options)
    scope = chapter_scope(linked, chapter.id) if chapter else None
    return Case(
        folder=folder,
        settings=settings,
        graph=linked.graph,
        findings=findings_in(linked, settings, scope),
        intro=linked.intro,
        scope=scope,
    )
