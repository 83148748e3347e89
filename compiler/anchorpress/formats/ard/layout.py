"""The folder and file names of ARD research. A file's role follows from its path alone."""

import re
from typing import Literal

from anchorpress.project.folder import Folder
from anchorpress.project.layout import Layout

RESEARCH = ".research/"
FLAT_ATTESTATIONS = "attestations/"
ATTESTATIONS = ("attestation/", FLAT_ATTESTATIONS)
# These folders contain source material. Their files are never copied into a site.
SOURCE_MATERIAL = (*ATTESTATIONS, "reference/")
_CONTENT = (RESEARCH, *SOURCE_MATERIAL, "analysis/", "briefs/", "precis/")
LAYOUT = Layout(
    markers=(RESEARCH[:-1],),
    content=tuple(name[:-1] for name in _CONTENT),
    sources=tuple(base + name[:-1] for base in ("", RESEARCH) for name in SOURCE_MATERIAL),
)

Part = Literal[
    "attestation",
    "bibliography",
    "brief",
    "position",
    "hypothesis",
    "parent",
    "specialist",
    "precis",
    "working",  # any other file of the analysis, which is read only if it cites something
]

_PARTS: dict[Part, str] = {
    "working": r"(?:analysis|briefs|precis)/(?:.+/)?(?:README|INDEX|CONVENTIONS|AGENTS|CLAUDE)",
    "attestation": r"attestations?/.+",
    "bibliography": r"reference/[^/]+/(?:BIBLIOGRAPHY|INDEX)",
    "brief": r"(?:analysis/)?briefs/.+",
    "position": r"analysis/positions/.+",
    "hypothesis": r"analysis/hypothesis/.+",
    "parent": r"analysis/campaigns/[^/]+/parent",
    "specialist": r"analysis/campaigns/[^/]+/specialists/[^/]+",
    "precis": r"precis/.+",
}
READING_ORDER: tuple[tuple[Part, ...], ...] = (
    ("brief",),
    ("position",),
    ("hypothesis",),
    ("parent", "specialist"),
    ("working",),
    ("precis",),
)


def recognises(folder: Folder) -> bool:
    return _has_research_folder(folder) or any(_has_markdown(folder, name) for name in ATTESTATIONS)


def base_of(folder: Folder) -> str:
    """The research folder's prefix: `.research/`, or "" if that folder itself was given."""
    return RESEARCH if _has_research_folder(folder) else ""


def part_of(place: str) -> Part | None:
    """`place` is a path from the research folder."""
    if not place.lower().endswith(".md"):
        return None
    fitting = (part for part, shape in _PARTS.items() if re.fullmatch(shape, place[:-3], re.DOTALL))
    return next(fitting, "working" if place.startswith("analysis/") else None)


def _has_research_folder(folder: Folder) -> bool:
    names = (*ATTESTATIONS, "analysis/", "briefs/")
    return any(_has_markdown(folder, RESEARCH + name) for name in names)


def _has_markdown(folder: Folder, prefix: str) -> bool:
    return bool(folder.under(prefix[:-1], ".md"))
