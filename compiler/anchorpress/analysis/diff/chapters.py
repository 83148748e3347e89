"""Read the chapters of two editions as units, and recognise a chapter under a new name."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from anchorpress.analysis.diff.inferred_sentences import inferred_sentences
from anchorpress.analysis.diff.units import Unit, markers_in, units_of
from anchorpress.bundle.reading import Bundle

Chapters = Mapping[str, list[Unit]]  # in reading order


def chapters_of(bundle: Bundle, other: Bundle) -> Chapters:
    """Without those whose text either edition withholds."""
    detailed, found = bundle.build.detailed and other.build.detailed, {}
    for name in bundle.project.chapters:
        chapter, counterpart = bundle.nodes.get(name), other.nodes.get(name)
        if chapter and not chapter.withheld and not (counterpart and counterpart.withheld):
            markers = markers_in(bundle, name)
            records = chapter.sentences if detailed else inferred_sentences(chapter, markers)
            found[name] = units_of(bundle, chapter, records)
    return found


def later_names(old: Chapters, new: Chapters) -> dict[str, str]:
    """For each old chapter that is still there, its ID now.

    One that is gone was renamed if it and a new one have half of the longer one's sentences in
    common, or half of the shorter one's and their first line.
    """
    names = {name: name for name in old if name in new}
    holders = defaultdict(list)
    for name in (name for name in old if name not in new):
        for key in {unit.key for unit in old[name]}:
            holders[key].append(name)
    pairs = []
    for name in (name for name in new if name not in old):
        own = (holders.get(key, ()) for key in {unit.key for unit in new[name]})
        for earlier, shared in Counter(n for each in own if len(each) < 5 for n in each).items():
            sizes = len(old[earlier]), len(new[name])
            if 2 * shared >= (min if old[earlier][0].key == new[name][0].key else max)(sizes):
                pairs.append((-shared, earlier, name))
    taken = set()
    for _, earlier, name in sorted(pairs):
        if earlier not in names and name not in taken:
            names[earlier] = name
            taken.add(name)
    return names
