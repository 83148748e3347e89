"""Compare what two editions say of the report as a whole: its title, imprint and chapters."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from anchorpress.analysis.diff.attachments import replaced_links, replaced_pictures
from anchorpress.analysis.diff.earlier_release import EarlierPages
from anchorpress.analysis.diff.order import moved
from anchorpress.analysis.word_diff import normalize
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node, ProjectRecord

# Stands for the report in a change, which always has a node.
REPORT = Node(id="", kind="report", url="index.html")
_WORDS = ("title", "description", "publisher", "edition", "contact", "language", "url")


class Difference(NamedTuple):
    field: str
    old: str | None = None
    new: str | None = None


def reworded_fields(old: Bundle, new: Bundle) -> Iterator[Difference]:
    before, after = _words(old.project), _words(new.project)
    detailed = old.build.detailed and new.build.detailed
    for field, words in after.items():
        known = detailed or field not in ("footer", "legal")
        if known and normalize(words) != normalize(before[field]):
            yield Difference(field, before[field], words)


def other_fields(
    old: Bundle, new: Bundle, names: Mapping[str, str], pages: EarlierPages
) -> Iterator[Difference]:
    """`names` are the old chapters' IDs now."""
    was, now = old.project, new.project
    if names.get(was.summary or "", was.summary) != now.summary:
        yield Difference("summary", was.summary, now.summary)
    if _has_new_style(old, new):
        yield Difference("references")
    if old.build.detailed and new.build.detailed:
        logos = (filter(None, [project.logo]) for project in (was, now))
        found = {
            "logo": replaced_pictures(*logos),
            "picture": replaced_pictures(was.pictures, now.pictures),
            "link": replaced_links(was.links, now.links),
        }
        if was.design != now.design:
            yield Difference("design", was.design, now.design)
        same_words = normalize(was.description or "") == normalize(now.description or "")
        restyled = (was.formatting, was.description) != (now.formatting, now.description)
        if same_words and restyled and not found["link"]:
            yield Difference("formatting")
    else:
        found = {
            "logo": pages.logo(now.logo) if now.logo else None,
            "picture": pages.pictures(REPORT, now.pictures),
            "link": pages.links(REPORT, now.links),
        }
    for field, replaced in found.items():
        if replaced:
            yield Difference(field, *replaced.as_lines())


def moved_chapters(
    old: Bundle, new: Bundle, names: Mapping[str, str]
) -> dict[str, tuple[int, int]]:
    """Each with its old and its new place, counted from 1."""
    before = {names.get(name, name): place for place, name in enumerate(old.project.chapters, 1)}
    kept = [(name, n) for n, name in enumerate(new.project.chapters, 1) if name in before]
    shifted = moved([before[name] for name, _ in kept], [1] * len(kept))
    return {name: (before[name], place) for name, place in (kept[n] for n in sorted(shifted))}


def _words(project: ProjectRecord) -> dict[str, str]:
    return {field: getattr(project, field) or "" for field in _WORDS} | {
        "authors": "; ".join(project.authors),
        "footer": project.footer or "",
        "legal": "\n".join(f"{link.text} ({link.url})" for link in project.legal),
    }


def _has_new_style(old: Bundle, new: Bundle) -> bool:
    """The same references read differently, and neither the release nor the language is why."""
    if (old.build.generator, old.project.language) != (new.build.generator, new.project.language):
        return False
    before, after = ({n.id: n.source for n in b.nodes.values() if n.source} for b in (old, new))
    same = [
        (before[n], s)
        for n, s in after.items()
        if n in before and before[n].reference == s.reference
    ]
    return 2 * sum(was.formatted != now.formatted for was, now in same) > len(same)
