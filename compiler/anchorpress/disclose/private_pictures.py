"""Find the pictures that belong to a confidential, restricted or withdrawn text.

A text may embed one as Markdown, as HTML, by a link or in its frontmatter, and may not even parse.
So its file is searched for the name of each picture in the vault.
"""

import html
import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import unquote

from anchorpress.disclose.visibility import Policy
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Image, pieces, walk
from anchorpress.parsing.markdown.inlines import IMAGE_SUFFIXES
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.patterns import regex

_SUFFIX = regex(rf"(?:{'|'.join(map(re.escape, IMAGE_SUFFIXES))})\b")
_NAME_START = regex(r"(?<![\w-])\S")
_LONGEST_PATH = 400


def private_pictures(
    project: LoadedProject, policy: Policy, pictures: Sequence[str]
) -> dict[str, str]:
    """Map the path of each private picture to a note that it belongs to."""
    if not pictures:
        return {}
    folder, by_ending = project.folder, defaultdict(list)
    for path in pictures:
        parts = path.lower().split("/")
        for start in range(len(parts)):
            by_ending["/".join(parts[start:])].append(path)

    def text_of(path: str) -> str:  # whatever its encoding
        return folder.content(path).decode(errors="replace").replace("\0", "")

    found: dict[str, str] = {}
    for file in project.private_files:
        found |= dict.fromkeys(_named(text_of(file), file, by_ending), file)
    for note, blocks, whole in _private_texts(project.graph, policy):
        paths = [piece.source for piece in pieces(blocks) if isinstance(piece, Image)]
        if note.path and note.path in folder and note.line == 1:  # the file is this note's alone
            text = text_of(note.path)
            paths += _named(text if whole else _lines_of(blocks, text), note.path, by_ending)
        found |= dict.fromkeys(paths, note.id)
    return found


def _private_texts(graph: Graph, policy: Policy) -> Iterator[tuple[Node, Sequence[Block], bool]]:
    """A note, its private blocks, and whether they are all of it."""
    closed = policy.hidden | (policy.confidential - policy.released)
    closed |= {node.id for node in policy.withdrawn if node.id == node.owner}
    for note in map(graph.__getitem__, sorted(closed)):
        yield note, note.whole_prose, True
    parts: dict[str, list[Block]] = defaultdict(list)
    for node in policy.withdrawn:
        if node.owner not in closed:
            parts[node.owner] += node.prose
    for name, blocks in parts.items():
        yield graph[name], [*blocks, *policy.withdrawn_footnotes.get(name, ())], False


def _lines_of(blocks: Sequence[Block], text: str) -> str:
    """From the line on which each block starts to the end of its paragraph."""
    lines, taken = re.split(r"\r\n?|\n", text), set()
    for block in walk(blocks):
        index = max(block.line - 1, 0)
        while index < len(lines) and lines[index].strip() and index not in taken:
            taken.add(index)
            if block.anchor and lines[index].rstrip().endswith(f"^{block.anchor}"):
                break
            index += 1
    return "\n".join(lines[index] for index in sorted(taken))


def _named(text: str, origin: str, by_ending: Mapping[str, list[str]]) -> Iterator[str]:
    """The pictures that a text names. Names such as `image1.png` repeat, so of those with the
    longest matching path this takes the one next to the note, or else all of them."""
    text = unicodedata.normalize("NFC", unquote(html.unescape(text))).lower()
    text = re.sub(r"\\(?=[^\w\\]|_)", "", text).replace("\\", "/")
    for suffix in _SUFFIX.finditer(text):
        typed = text[max(0, suffix.end() - _LONGEST_PATH) : suffix.end()]
        endings = (typed[start.start() :] for start in _NAME_START.finditer(typed))
        if ending := next(filter(by_ending.__contains__, endings), None):
            beside = posixpath.join(posixpath.dirname(origin), ending).lower()
            relative = beside in by_ending and not typed.endswith(f"../{ending}")
            yield from by_ending[beside if relative else ending]
