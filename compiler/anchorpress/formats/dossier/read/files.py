"""Read every draft with its dossier, and the bibliography."""

from collections import Counter
from typing import NamedTuple

from anchorpress.formats.dossier.layout import BIBLIOGRAPHY, DOSSIERS, DRAFTS, draft_paths, place_of
from anchorpress.formats.dossier.read.bibliography import Bibliography, read_bibliography
from anchorpress.formats.dossier.read.dossiers import FILES, Dossier, read_dossier
from anchorpress.formats.dossier.read.drafts import Draft, fingerprint, read_draft
from anchorpress.project.folder import Folder
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.progress import Tracker


class DraftWithDossier(NamedTuple):
    draft: Draft
    dossier: Dossier | None


class DraftFiles(NamedTuple):
    folder: Folder
    bibliography: Bibliography
    corpus_digest: str
    pairs: list[DraftWithDossier]

    def drift(self, draft: Draft, dossier: Dossier) -> dict[str, str]:
        """The current value of each recorded fingerprint that has changed, by name."""
        present = {"draft digest": draft.digests, "corpus": (self.corpus_digest,)}
        return {
            name: digests[0]
            for name, digests in present.items()
            if digests and dossier.stated(name).digest not in (None, *digests)
        }


def read_files(folder: Folder, memo: Memo, track: Tracker) -> DraftFiles:
    def version(path: str) -> tuple[int, ...] | None:
        return folder.version(path) if path in folder else None

    if not (paths := draft_paths(folder)):
        raise AnchorpressError(f"There is no draft, in Markdown or LaTeX, under {DRAFTS}/.")
    bibliography = memo.table("bibtex")(None, version(BIBLIOGRAPHY), read_bibliography, folder)
    drafts, dossiers = memo.table("drafts"), memo.table("dossiers")
    uses = Counter(map(place_of, paths))
    pairs = []
    for path in track(paths, "Reading"):
        place = place_of(path)
        # Where one draft exists in both syntaxes, the Markdown has the ID without an extension.
        draft_id = f"{DRAFTS}/{place}" if uses[place] == 1 or path.endswith(".md") else path
        draft = drafts(path, (version(path), draft_id), read_draft, folder, path, draft_id)
        home = f"{DOSSIERS}/{place}"
        inputs = (bibliography, *(version(f"{home}/{name}") for name in FILES))
        dossier = dossiers(home, inputs, read_dossier, folder, home, bibliography.works)
        pairs.append(DraftWithDossier(draft, dossier))
    corpus = fingerprint("\n".join(sorted(bibliography.works)).encode())
    return DraftFiles(folder, bibliography, corpus, pairs)
