"""Give a rebuild the site's snips and published originals, where the vault lacks the original."""

from dataclasses import replace

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.disclose.facsimiles import may_have_snips, with_facsimiles
from anchorpress.disclose.original_files import SAFE_SUFFIXES, folder_of, open_sources
from anchorpress.model.addresses import path_of
from anchorpress.model.edition import Edition
from anchorpress.model.originals import ORIGINALS, SNIPS, Snip
from anchorpress.originals.snips.request import picture_size
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.printing import counted


class SiteFacsimiles:
    """Only what the vault allows is taken from the site, so that anything more is a difference."""

    def __init__(self, project: LoadedProject, bundle: Bundle, site: SiteFiles) -> None:
        self._project, self._bundle, self._site = project, bundle, site
        self._paths = frozenset(site.paths)
        self._originals = [path for path in site.paths if path.startswith(ORIGINALS)]
        self._trusted: dict[str, bytes] = {}

    def applied_to(self, edition: Edition) -> Edition:
        if self._project.settings.facsimiles == "none":
            return edition
        snips = {
            node.id: self._snips(edition, node.id, at_hand=located.path is not None)
            for node, located in may_have_snips(self._project, edition.nodes)
        }
        originals = {
            source.id: place
            for source, original in open_sources(self._project, edition.nodes)
            if (place := self._original(edition, source.id, at_hand=original.path is not None))
        }
        named = {*originals.values(), *(snip.file for own in snips.values() for snip in own)}
        files = {
            path: content
            for path, content in {**edition.files, **self._trusted}.items()
            if path in named or not path.startswith((SNIPS, ORIGINALS))
        }
        nodes = with_facsimiles(edition.nodes, self._project.located, snips, originals)
        return replace(edition, nodes=nodes, files=files, originals=originals)

    def remarks(self) -> list[str]:
        count = counted(len(self._trusted), "file")
        remark = f"Taken on trust, without the originals: {count} of snips or published originals."
        return [remark] if self._trusted else []

    def _snips(self, edition: Edition, name: str, *, at_hand: bool) -> tuple[Snip, ...]:
        own, shown = edition[name].original, self._bundle.nodes.get(name)
        ours = own.snips if own else ()
        if not (shown and (theirs := shown.original)) or (at_hand and theirs.by == "build"):
            return ours
        if not theirs.snips or ours or at_hand:  # a build from a record may have had none
            return ours if theirs.snips else ()
        paths = [path for path in map(path_of, theirs.snips) if self._is_among(path, SNIPS)]
        sizes = {path: picture_size(self._trust(path)) for path in paths}
        return tuple(Snip(path, *size) for path, size in sizes.items() if size)

    def _original(self, edition: Edition, source: str, *, at_hand: bool) -> str | None:
        theirs = next((p for p in self._originals if self._is_among(p, folder_of(source))), None)
        if at_hand:
            built_with = (p.original and p.original.by for p in self._bundle.parts(source))
            return edition.originals.get(source) if theirs or "build" in built_with else None
        return theirs if theirs and self._trust(theirs) else None

    def _is_among(self, path: str, folder: str) -> bool:
        """A site may name any path, and the rebuild writes what it is given."""
        is_inert = path.endswith(".png" if folder == SNIPS else tuple(SAFE_SUFFIXES))
        return path.startswith(f"{folder}/") and is_inert and path in self._paths

    def _trust(self, path: str) -> bytes:
        try:
            return self._trusted.setdefault(path, self._site.read(path))
        except UnreadableFileError:
            return b""
