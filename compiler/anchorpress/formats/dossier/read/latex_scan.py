"""Preprocess LaTeX: drop what is not printed, and replace citations and code by placeholders."""

import re

from anchorpress.formats.dossier.read.citations import Cite, Cites
from anchorpress.formats.dossier.read.latex_words import latex_words
from anchorpress.model.prose import CODE, Block, Inline, Run
from anchorpress.support.patterns import regex

# A placeholder: an index into `Scan.aside`, between two private-use characters.
ASIDE = regex("\ue000([0-9]+)\ue001")

_COMMAND = regex(r"%[^\n]*(?:\n[ \t]*(?=\S))?|\\([A-Za-z]+)\*?|\\.", re.DOTALL)
_BRACKET = regex(r"\\.|%[^\n]*|[{}\[\]]", re.DOTALL)
_OPENING = regex(r"[ \t]*(?:%[^\n]*)?\n?[ \t]*([\[{])")
_ENVIRONMENT = regex(r" ?\{([A-Za-z]+\*?)\}")
_CONDITION = regex(r"\\(if(?!f\b|thenelse)[a-zA-Z]*|fi\b|else\b) *|%[^\n]*|\\.")
_EMPTY_MACRO = regex(r"\\(?:re)?newcommand\*?\{?\\([A-Za-z]+)\}?\[[1-9]\]\{\s*\}")
_SWITCH = regex(r"\\newif *\\if([A-Za-z]+)")
_AS_TYPED = regex(
    r"(?:[Vv]erbatim|lstlisting|minted|alltt|equation|align|gather|multline|displaymath)\*?"
)
_UNPRINTED_ENVIRONMENTS = ("comment", "tikzpicture", "thebibliography")
# With the number of their arguments.
_DEFINITIONS = {"newcommand": 2, "renewcommand": 2, "providecommand": 2, "newenvironment": 3}
_UNPRINTED = {
    *_DEFINITIONS,
    *("todo", "comment", "marginpar", "pdfcomment", "fxnote", "deleted", "DIFdel"),
    *("label", "index", "input", "include", "includegraphics", "vspace", "hspace"),
    *("bibliography", "bibliographystyle", "addbibresource", "setcitestyle", "citestyle"),
}
_REFERENCES = ("ref", "eqref", "autoref", "cref", "Cref", "pageref")
_NAMES_AUTHORS = regex(r"[Cc]ite(?:t|alt|author)$|[Tt]extcite")


class Scan:
    """`text` is the LaTeX with placeholders, and `aside` has what they replace."""

    def __init__(self, latex: str, cites: Cites) -> None:
        latex = re.sub("[\ue000\ue001]", "", latex)
        self._cites = cites
        self._unprinted = _UNPRINTED | set(_EMPTY_MACRO.findall(latex))
        # A switch is false unless it is set. Its declaration must not count as a use.
        switches = {f"if{name}" for name in _SWITCH.findall(latex)}
        self._latex = latex = _SWITCH.sub("", latex)
        uncommented = re.sub(r"(?<!\\)%.*", "", latex)
        self._false = {
            "iffalse",
            *(s for s in switches if f"\\{s[2:]}true" not in uncommented),
        }
        self._at = self._counted = 0
        self._line = 1
        self.aside: list[Block | tuple[Inline, ...]] = []
        self.unmarked: list[Cite] = []  # by \nocite, or within a formula
        parts = []
        while found := _COMMAND.search(latex, self._at):
            parts.append(latex[self._at : found.start()])
            self._line += latex.count("\n", self._counted, found.start())
            self._counted, self._at = found.span()[0], found.end()
            parts.append("" if found[0][0] == "%" else self._command(found[1] or "", found[0]))
        self.text = "".join(parts) + latex[self._at :]

    def _command(self, name: str, typed: str) -> str:
        if name in self._unprinted:
            return self._skip_arguments(name)
        if "cite" in name.lower():
            return self._citation(name)
        if name in _REFERENCES:
            return self._set_aside((f"[{''.join(text for _, text in self._arguments(1))}]",))
        if name in ("verb", "lstinline", "url"):
            return self._inline_code(name)
        if name == "href":  # its words follow, as a group
            self._until("}")
            return ""
        if name in self._false or (name == "if" and self._latex.startswith("0", self._at)):
            return self._skip_condition()
        if name == "endinput":
            self._at = len(self._latex)
            return ""
        return self._environment(typed) if name == "begin" else typed

    def _citation(self, name: str) -> str:
        """Of two optional arguments the first is a prefix, and one alone is the locator."""
        cites, notes = [], []
        in_text = _NAMES_AUTHORS.match(name)
        for bracket, text in self._arguments(most=1000 if name.endswith("cites") else 1):
            if bracket == "[":
                notes.append(latex_words(text))
                continue
            keys = [key.strip() for key in re.sub(r"%.*", "", text).split(",")]
            keys = [key for key in keys if key and key != "*" and not key.startswith("#")]
            prefix, locator = ["", "", *notes][-2:]
            for key in keys:
                details = prefix if key == keys[0] else "", locator if key == keys[-1] else ""
                if in_text:
                    cites.append(Cite(key, self._line, "authors", *details))
                else:
                    cites.append(Cite(key, self._line, "year" if "year" in name else "", *details))
            notes = []
        if name == "nocite":
            self.unmarked += cites
            return ""
        return self._set_aside(tuple(map(self._cites.marker, cites)))

    def _environment(self, typed: str) -> str:
        named = _ENVIRONMENT.match(self._latex, self._at)
        name = named[1] if named else ""
        if not named or not (name in _UNPRINTED_ENVIRONMENTS or _AS_TYPED.fullmatch(name)):
            return typed
        self._at = named.end()
        code = self._until(f"\\end{{{name}}}").strip("\n")
        if name in _UNPRINTED_ENVIRONMENTS:
            return ""
        if not re.match("[Vv]erb|lst|mint|alltt", name):  # mathematics, in which % is a comment
            self.unmarked += _cited_in(code, self._line)
            code = re.sub(r"(?<!\\)%.*", "", code)
        return f"\n\n{self._set_aside(Block('code', (code,), line=self._line))}\n\n"

    def _inline_code(self, name: str) -> str:
        opening = self._latex[self._at : self._at + 1]
        if opening == "[" and name == "lstinline":
            self._until("]")
            opening = self._latex[self._at : self._at + 1]
        self._at += 1
        return self._set_aside((Run(self._until("}" if opening == "{" else opening), CODE),))

    def _skip_arguments(self, name: str) -> str:
        count = _DEFINITIONS.get(name, 1)
        if count > 1 and (bare := _COMMAND.match(self._latex, self._at)):  # a name without braces
            self._at, count = bare.end(), count - 1
        self._arguments(count)
        return ""

    def _skip_condition(self) -> str:
        depth = 1
        while depth and (found := _CONDITION.search(self._latex, self._at)):
            self._at, word = found.end(), found[1] or ""
            depth += word.startswith("if") - (word == "fi" or (word == "else" and depth == 1))
        self._at = len(self._latex) if depth else self._at
        return ""

    def _arguments(self, most: int) -> list[tuple[str, str]]:
        """The arguments that follow, each with its bracket, up to `most` of them in braces."""
        arguments = []
        while most and (opening := _OPENING.match(self._latex, self._at)):
            end = group_end(self._latex, opening.start(1))
            arguments.append((opening[1], self._latex[opening.end() : end]))
            self._at, most = end + 1, most - (opening[1] == "{")
        return arguments

    def _until(self, closer: str) -> str:
        end = self._latex.find(closer, self._at)
        start, end = self._at, len(self._latex) if end < 0 else end
        self._at = end + len(closer)
        return self._latex[start:end]

    def _set_aside(self, pieces: Block | tuple[Inline, ...]) -> str:
        self.aside.append(pieces)
        return f"\ue000{len(self.aside) - 1}\ue001"


def group_end(latex: str, start: int) -> int:
    """Where the bracket at `start` is closed; the end of the text if it never is."""
    depth, closer = 0, "}" if latex[start] == "{" else "]"
    for found in _BRACKET.finditer(latex, start + 1):
        if found[0] == closer and depth <= 0:
            return found.start()
        depth += (found[0] == "{") - (found[0] == "}")
    return len(latex)


def _cited_in(formula: str, first_line: int) -> list[Cite]:
    cites = Cites()
    Scan(formula.replace("\\begin", ""), cites)
    return [Cite(cite.key, first_line + cite.line) for cite in cites]
