"""Parse one draft, in Markdown or LaTeX."""

import hashlib
from collections.abc import Sequence

from msgspec import Struct

from anchorpress.formats.dossier.layout import is_latex
from anchorpress.formats.dossier.read.citations import Cite, Cites
from anchorpress.formats.dossier.read.latex import latex_prose
from anchorpress.formats.dossier.read.latex_scan import Scan
from anchorpress.formats.dossier.read.pandoc import parse_pandoc
from anchorpress.model.prose import Marker, Prose, inline_text, pieces, walk
from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.parsing.frontmatter import Document, has_frontmatter, split_document
from anchorpress.parsing.yaml_values import ABSENT, Value
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.notes import Note
from anchorpress.project.privacy_keys import is_privacy_key
from anchorpress.project.raw_text import misplaced_keys, unclosed_comment
from anchorpress.support.limits import LimitError
from anchorpress.support.patterns import regex

_COMMENTED_KEY = regex(r"\s*%+\s*([\w-]+): *(\[.*\]|\w+)\s*")


class Draft(Struct, frozen=True, kw_only=True):
    note: Note  # its body still has the title
    cites: Sequence[Cite] = ()  # by the labels of its markers
    cited: Sequence[Cite] = ()  # every citation, including those without a marker
    digests: tuple[str, ...] = ()  # the fingerprints that its text may have been recorded with

    def sections(self) -> list[tuple[str, set[str]]]:
        """Each heading, with the keys cited from there to the next."""
        found: list[tuple[str, set[str]]] = []
        for block in walk(self.note.body):
            if block.kind == "heading":
                found.append((inline_text(block.inlines).strip(), set()))
            for piece in block.inlines if found else ():
                if isinstance(piece, Marker):
                    found[-1][1].add(self.cites[int(piece.node)].key)
        return found


def fingerprint(text: bytes) -> str:
    return hashlib.sha256(text).hexdigest()[:12]


def read_draft(folder: Folder, path: str, draft_id: str) -> Draft:
    try:
        text = folder.text(path)
        cites, unmarked, text_issues = Cites(), [], []
        document = Document(ABSENT, [], None, text, 1)
        if is_latex(path):
            scan, document = Scan(text, cites), _with_commented_keys(text)
            body, unmarked = latex_prose(scan), scan.unmarked
        else:
            document = split_document(text) if has_frontmatter(text.lstrip()) else document
            source = strip_comments(document.body)
            body = parse_pandoc(source, document.body_line, cites)
            text_issues = [
                *unclosed_comment(source, document),
                *misplaced_keys(document, source=False),
            ]
    except UnreadableError as error:
        return Draft(note=Note(id=draft_id, path=path, problem=error.problem))
    except LimitError as error:
        raise error.at(path) from None
    note = Note(
        id=draft_id,
        path=path,
        fields=document.fields,
        repeated=document.repeated,
        problem=document.problem,
        doubts=document.doubts,
        body=body,
        text_issues=text_issues,
    )
    # `text` has been normalised, but the dossier's digest may be of the file as saved.
    as_saved = folder.content(path).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return Draft(
        note=note,
        cites=cites,
        cited=[*cites, *unmarked] if is_latex(path) else _marked(body, cites),
        digests=tuple(
            map(fingerprint, (text.encode(), as_saved, as_saved.replace(b"\n", b"\r\n")))
        ),
    )


def _with_commented_keys(latex: str) -> Document:
    """LaTeX has no frontmatter, so the keys that limit publication are read from comments."""
    fields = {}
    for number, line in enumerate(latex.split("\n"), 1):
        if (found := _COMMENTED_KEY.fullmatch(line)) and is_privacy_key(found[1]):
            names = [Value(name.strip(), number) for name in found[2].strip("[]").split(",")]
            fields[found[1]] = Value(names if found[2].startswith("[") else found[2], number)
    return Document(Value(fields, 1), [], None, latex, 1)


def _marked(body: Prose, cites: Cites) -> list[Cite]:
    return [cites[int(piece.node)] for piece in pieces(body) if isinstance(piece, Marker)]
