"""List the status labels, verdicts and dates that a site's pages may show.

A site of this release must use this release's words, since its own copy could be altered. For a
site of another release, its own copy is accepted too, and each difference is reported.
"""

import re
from collections.abc import Iterator, Mapping

import msgspec

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.commands.verify.html_tree import squeeze
from anchorpress.emit.interface_text import languages, text_for
from anchorpress.support.version import GENERATOR

_SCRIPT_PATH = re.compile(r"assets/text/[a-z-]+\.js")
_SCRIPT = re.compile(rb"window\.anchorpressText = (\{.*\});\s*", re.DOTALL)
_COMPARED = (
    r"status\..*\.label|(mark|verdict|outcome|date)\..*|card\.(uncompared|words-.*)|table\.header"
    r"|banner\..*\.explained|original\..*|figures\.count\..*"
    r"|reviewer\.(person|machine|unknown)|withheld\.withdrawn"
)
_ISO_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)")


class Wording:
    def __init__(self, bundle: Bundle, files: SiteFiles) -> None:
        texts = (text_for(name, bundle.project.source_format) for name in sorted(languages()))
        own = [text.matching(_COMPARED) for text in texts]
        # No rewording may make one status or verdict read as another.
        taken = {_label(key, words) for entries in own for key, words in entries.items()}
        self.differences: list[tuple[str, str]] = []  # the site's own words, each with its key
        self._catalogues: list[Mapping[str, str]] = [*own]
        for entries in () if bundle.build.generator == GENERATOR else _site_catalogues(files):
            accepted = {}
            for key, words in entries.items():
                known, label = [ours[key] for ours in own if key in ours], _label(key, words)
                same = any(label == _label(key, other) for other in known)
                if same or (label[1] and label not in taken):
                    accepted[key] = words
                    self.differences += [(key, words)] if words not in known else []
            self._catalogues.append(accepted)

    def words(self, key: str, otherwise: str = "") -> set[str]:
        found = {squeeze(entries[key]) for entries in self._catalogues if key in entries}
        return found or {squeeze(otherwise)}

    def dates(self, date: str) -> set[str]:
        """Each way to write an ISO date. Any other text is returned unchanged."""
        if not (match := _ISO_DATE.fullmatch(date)):
            return {squeeze(date)}
        year, month, day = match.groups()
        found = set()
        for entries in self._catalogues:
            months = entries.get("date.months", "").split()
            if len(months) == 12 and (written := entries.get("date.format")):
                # Not `format`, which would let a site's pattern ask for any amount of padding.
                written = written.replace("{day}", str(int(day))).replace("{year}", year)
                found.add(squeeze(written.replace("{month}", months[int(month) - 1])))
        return found


def _site_catalogues(files: SiteFiles) -> Iterator[dict[str, str]]:
    """An unreadable file gives no words, and the pages that needed them then fail."""
    for path in filter(_SCRIPT_PATH.fullmatch, files.paths):
        try:
            script = _SCRIPT.fullmatch(files.read(path))
            entries = msgspec.json.decode(script[1] if script else b"{}", type=dict[str, str])
        except (UnreadableFileError, ValueError, msgspec.DecodeError):
            continue
        yield {key: words for key, words in entries.items() if re.fullmatch(_COMPARED, key)}


def _label(key: str, words: str) -> tuple[str, str]:
    """The sort of label and its bare letters. Two labels that agree in both look alike."""
    group = key.partition(".")[0].replace("mark", "status")
    return group, "".join(filter(str.isalnum, words.casefold()))
