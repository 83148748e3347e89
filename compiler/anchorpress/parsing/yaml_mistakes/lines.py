"""Take one line of YAML apart, even if it is not valid."""

from typing import NamedTuple

from anchorpress.parsing.problems import Problem
from anchorpress.parsing.yaml_values import NotYamlError, read_values
from anchorpress.support.patterns import regex

ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
KEY = r"\w[\w./-]{0,200}+(?: [\w-]{1,40}+){0,3}+"
_LEAD = regex(rf" *+(?:- ++)*+(?:(?P<key>{KEY}|\"[^\"]*+\"|'[^']*+') *+:(?:[ \t]++|$))?")
# A number after `#` is seldom a comment.
_COMMENT = regex(r"(?<![ \t])[ \t]++#(?! ?\d)")
_ODD_START = regex(rf" *+(?:[{ODD_SPACES}\[{{]|-\S)")
_QUOTED = regex(r"""["'].*["'](?=[ \t]+#|[ \t]*$)""")


class Mend(NamedTuple):
    message: str
    fix: str
    correction: str = ""  # the whole line, if there is one right answer

    def at(self, line: int) -> Problem:
        return Problem(line, *self)


class Parts(NamedTuple):
    lead: str  # the indentation, any dashes, and the key with its colon
    key: str | None
    value: str
    comment: str

    def holding(self, value: str) -> str:
        """The line with another value. A comment stays outside it, and so stays private."""
        return f"{self.lead}{value}{self.comment}"


def parts_of(line: str) -> Parts:
    lead = _LEAD.match(line)
    assert lead  # every part of the pattern is optional
    rest = line[lead.end() :].rstrip()
    in_quotes = _QUOTED.match(rest[:2000])
    comment = _COMMENT.search(rest, in_quotes.end() if in_quotes else 0)
    end = comment.start() if comment else len(rest)
    return Parts(lead[0], lead["key"], rest[:end], rest[end:])


def quoted(text: str) -> str:
    """In the kind of quotes within which the text needs the least change."""
    if '"' in text or "\\" in text:
        return "'{}'".format(text.replace("'", "''"))
    return f'"{text}"'


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def is_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def is_valid(*lines: str) -> bool:
    return stop_of(*lines) is None


def stop_of(*lines: str) -> int | None:
    """The index of the line at which the parser gives up."""
    text = "\n".join(lines) + "\n"
    try:
        read_values(text)
    except NotYamlError as error:
        return text.count("\n", 0, error.position)
    return None


def stands_alone(line: str) -> bool:
    """Whether it is a whole `key: value` or list item, or a comment."""
    return not _ODD_START.match(line) and _is_collection(line)


def _is_collection(line: str) -> bool:
    try:
        return not isinstance(read_values(f"{line}\n")[0].data, str)
    except NotYamlError:
        return False
