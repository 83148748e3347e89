"""Work out where the addresses of earlier editions lead now, and which of them may be published.

An address holds a chapter's name, and a digest of a sentence's words or a heading's very words.
Each is published only if nothing suggests that it is now private. That is asked anew in every
edition, also of the addresses that the last one handed on.
"""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

import msgspec
from msgspec.structs import replace

from anchorpress.analysis.diff.changes import Comparison
from anchorpress.analysis.diff.corrections import words_in
from anchorpress.analysis.diff.published import Published
from anchorpress.analysis.diff.units import Unit
from anchorpress.disclose.earlier_private import PrivateWords
from anchorpress.disclose.earlier_wording import EarlierWording
from anchorpress.model.addresses import path_of, safe_name
from anchorpress.model.changes import OLD_LINKS_PATH, EarlierEdition, Fate, OldLink, OldLinks
from anchorpress.support.errors import AnchorpressError

_FATES: tuple[Fate, ...] = ("moved", "changed", "reworded", "removed")  # the least change first
_DIGEST = re.compile(r"(?:c-|s_)[0-9a-f]{10}(?:-\d+)?")
_HEADING = re.compile(r"h2_[\w-]*")


def handed_on(old: Published) -> OldLinks:
    if (content := old.read(OLD_LINKS_PATH)) is None:
        return OldLinks()
    try:
        earlier = msgspec.json.decode(content, type=OldLinks)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _damaged(str(error)) from error
    if not all(0 <= link.edition < len(earlier.editions) for link in earlier.links):
        raise _damaged("a link names an edition that is not listed")
    return earlier


def _damaged(why: str) -> AnchorpressError:
    return AnchorpressError(
        f"{OLD_LINKS_PATH} in the earlier site is damaged: {why}. Name an intact copy with --since."
    )


class Forwarding:
    def __init__(
        self, comparison: Comparison, words: EarlierWording, private: PrivateWords
    ) -> None:
        self._old, self._new, self._matching = comparison.old, comparison.new, comparison.matching
        self._words, self._private = words, private
        self._events = {unit: each.events for each in comparison.corrections for unit in each.old}
        self._may_name = lru_cache(None)(self._may_name_page)

    def links(self, earlier: OldLinks, last: EarlierEdition) -> OldLinks:
        editions = (*earlier.editions, last)
        own = [link for name in self._matching.old for link in self._own(name, len(editions) - 1)]
        found: dict[tuple[str, str], OldLink] = {}
        for link in (*own, *self._carried(earlier)):
            if self._is_needed(link) and self._may_name(link.path):
                found.setdefault((link.path, link.fragment), link)
        used = sorted({link.edition for link in found.values()})
        links = (replace(link, edition=used.index(link.edition)) for link in found.values())
        return OldLinks(tuple(editions[number] for number in used), tuple(links))

    def _own(self, name: str, edition: int) -> Iterator[OldLink]:
        path, later = path_of(self._old.nodes[name].url), self._matching.names.get(name)
        yield OldLink(
            path=path, fate="moved" if later else "removed", edition=edition, chapter=later
        )
        for unit in self._matching.old[name]:
            start = OldLink(path=path, fate="moved", edition=edition)
            for fragment, words in self._fragments(unit):
                if link := self._followed(replace(start, fragment=fragment), unit, words):
                    yield link

    def _fragments(self, unit: Unit) -> Iterator[tuple[str, str]]:
        """Each with the words that it stands for."""
        if unit.record.id and self._old.build.detailed:
            yield unit.record.id, unit.text
        yield from ((marker.id.rpartition("#")[2], marker.text or "") for marker in unit.markers)

    def _carried(self, earlier: OldLinks) -> Iterator[OldLink]:
        """Their words are no longer known, so those of one sentence stand or fall together."""
        units = {(u.chapter, u.record.id): u for own in self._matching.old.values() for u in own}
        private = {
            replace(link, fragment="")
            for link in earlier.links
            if link.fate != "moved" and self._private.have_fragment(link.fragment)
        }
        for link in earlier.links:
            if link.fragment and replace(link, fragment="") in private:
                continue
            if _HEADING.fullmatch(link.fragment) and self._words.has_private_word(
                link.fragment[3:].replace("_", " ")
            ):
                continue
            if link.chapter is None:
                yield from () if self._words.newly_private else [link]
            elif not link.fragment:
                if later := self._matching.names.get(link.chapter):
                    yield replace(link, chapter=later)
                elif link.chapter in self._matching.old and self._may_name(
                    self._page(link.chapter)
                ):
                    yield replace(link, fate="removed", chapter=None)
            elif (unit := units.get((link.chapter, link.sentence))) and (
                link.fate == "moved" or not self._drew_on_newly_private(unit)
            ):
                yield from filter(None, [self._followed(link, unit, unit.text)])

    def _drew_on_newly_private(self, unit: Unit) -> bool:
        return bool(self._words.newly_private) and not self._words.may_confirm(unit, ())

    def _followed(self, link: OldLink, unit: Unit, words: str) -> OldLink | None:
        """The link, led on from the old edition's sentence to the new one's."""
        match = self._matching.matches.get(unit)
        later = match.new if match else ()
        if not self._words.may_confirm(unit, later):
            return None
        fate = self._fate(unit, later)
        spells_out = _HEADING.fullmatch(link.fragment) and fate in ("reworded", "removed")
        if spells_out and self._words.of_sentences([unit], unit.text, words_in(later)) != unit.text:
            return None
        if not later:
            return replace(link, fate=fate, chapter=None, sentence="")
        wanted = set(words.casefold().split())
        target = max(later, key=lambda each: len(wanted & set(each.text.casefold().split())))
        fate = max(link.fate, fate, key=_FATES.index)
        return replace(link, fate=fate, chapter=target.chapter, sentence=target.record.id)

    def _fate(self, unit: Unit, later: tuple[Unit, ...]) -> Fate:
        if [each.key for each in later] != [unit.key]:
            return "reworded" if later else "removed"
        if set(self._events.get(unit, ())) - {"moved", "formatting"}:
            return "changed"
        return "moved"

    def _is_needed(self, link: OldLink) -> bool:
        """An address that this edition has itself needs no forwarding."""
        present = self._present.get(link.path)
        if not link.fragment:
            return present is None
        is_ours = _DIGEST.fullmatch(link.fragment) or _HEADING.fullmatch(link.fragment)
        return bool(is_ours) and link.fragment not in (present or ())

    @cached_property
    def _present(self) -> dict[str, set[str]]:
        """The fragments of each chapter's page."""
        found = {}
        for name in self._new.project.chapters:
            markers = (part.url.partition("#")[2] for part in self._new.parts(name))
            chapter = self._new.nodes[name]
            found[path_of(chapter.url)] = {*markers, *(each.id for each in chapter.sentences)}
        return found

    def _may_name_page(self, path: str) -> bool:
        if path in self._present:
            return True
        folder, *steps = path.removesuffix(".html").split("/")
        is_ours = folder == "chapters" and steps and path.endswith(".html")
        if not is_ours or any(safe_name(step) != step for step in steps):
            return False
        if any(path.casefold() == page.casefold() for page in self._present):
            return False  # some file systems would take the two for one
        name = re.sub(r"[\d_]", " ", " ".join(steps))
        if self._private.have_page(path) or self._words.has_private_word(name):
            return False
        own = (n for n in self._matching.old if self._page(n) == path)
        return not any(map(self._may_be_private, own))

    def _may_be_private(self, chapter: str) -> bool:
        """It may have been given another name and an audience at once."""
        units, matches = self._matching.old[chapter], self._matching.matches
        if self._private.holds(chapter):
            return True
        if units and not self._words.may_confirm(
            units[0], m.new if (m := matches.get(units[0])) else ()
        ):
            return True
        gone = (unit for unit in units if unit not in matches and unit.kind != "heading")
        renamed = chapter in self._matching.names
        return not renamed and any(self._private.have_sentence(unit.text) for unit in gone)

    def _page(self, old_chapter: str) -> str:
        return path_of(self._old.nodes[old_chapter].url)
