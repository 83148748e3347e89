"""Decide what an edition shows for a link: where it leads, and with which words."""

import re

from msgspec.structs import replace

from anchorpress.disclose.link_targets import ShownTarget
from anchorpress.disclose.redaction_context import RedactionContext
from anchorpress.model.fragments import link_words, words_in_key
from anchorpress.model.prose import HOME_PAGE, WITHHELD, Flag, Inline, Link

_UNKNOWN = ShownTarget(None, {})


class LinkRedaction:
    """For the links of one node. `asked` collects the notes that it looked up in `targets`."""

    def __init__(self, context: RedactionContext, owner: str, *, in_source: bool) -> None:
        self._context, self._owner, self._in_source = context, owner, in_source
        self.asked: set[str] = set()

    def shown(self, link: Link) -> Inline:
        context, published = self._context, self._context.published
        if link.may_mean:
            seen = all(note in published for note in link.may_mean)
            return Flag("broken", link.text) if seen else WITHHELD
        if link.target in ("", HOME_PAGE):
            return link if link.target else link.text
        note, _, block = link.target.partition("#^")
        if link.target not in published:
            if note not in published:
                return self._term(link, note) if note in context.terms else WITHHELD
            link = replace(link, target=note, heading=f"^{block}")  # a block that is no node
        if link.heading or (link.name and note in context.retitled):
            self.asked.add(note)
            link = self._as_published(link, note, context.targets.get(note, _UNKNOWN))
        title = context.withdrawn_titles.get(link.target)
        if title and _normalized(title) in _normalized(link.text):
            return replace(link, text=_file_name(link.target), aliased=False)
        return link

    def _term(self, link: Link, note: str) -> str:
        """The term is part of the sentence, so its words stay."""
        takes_more = link.heading or note in self._context.retitled
        return link.name if link.name and takes_more else link.text

    def _as_published(self, link: Link, note: str, target: ShownTarget) -> Link:
        title, place = target.title or _file_name(note), target.places.get(link.heading)
        if link.heading and place is None:
            repeats = not self._in_source and _repeats(link.text, words_in_key(link.heading))
            link = replace(link, heading="", embed=False)
            if link.name or repeats:
                # Within one note, the words that a title replaced are the heading's.
                name = link.name if note != self._owner else ""
                return replace(link, text=title, aliased=False, name=name)
        if link.name:
            link = replace(
                link, text=link_words(title, link.heading, same_note=note == self._owner)
            )
        if place not in (None, note):  # the heading stands above this passage
            return replace(link, target=place, heading="", embed=False)
        return link


def _repeats(alias: str, heading: str) -> bool:
    """Obsidian writes a heading's words as the alias. One word within an alias is the author's."""
    last = re.split("[>›#]", alias)[-1]
    alias, heading, last = (
        " ".join(re.findall(r"\w+", t.casefold())) for t in (alias, heading, last)
    )
    return bool(heading) and (heading == last or (" " in heading and heading in alias))


def _file_name(note: str) -> str:
    return note.rpartition("/")[2]


def _normalized(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".")
