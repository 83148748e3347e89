"""Mend the value on one line: its quotes, its brackets, or a sign that needs quotes."""

import re
from collections.abc import Container

from anchorpress.parsing.yaml_mistakes.lines import Mend, Parts, is_valid, parts_of, quoted
from anchorpress.support.patterns import regex

CURLY = "“”„‟‘’‚«»"
_LINK = regex(r"\[\[[^\[\]]+\]\]")
_BETWEEN_LINKS = regex(rf"[\s,;\[\]\"'{CURLY}]*")
_CURLY_DOUBLE = str.maketrans("“”„‟", '""""')
_INNER_KEY = regex(r"(?:^| )([a-z][\w-]*+):(?: |$)")
_PUT_IN_QUOTES = "Put the value in quotes."


def mend_value(line: str, outer_keys: Container[str] = ()) -> Mend | None:
    """For a line that is not valid on its own."""
    parts = parts_of(line)
    if not parts.value:
        return None
    mend = (
        mend_links(parts)
        or mend_curly_quotes(parts)
        or _mend_quotes(parts)
        or _mend_brackets(parts)
        or _mend_plain(parts, outer_keys)
    )
    return mend if mend and is_valid(mend.correction) else None


def mend_links(parts: Parts) -> Mend | None:
    """For a value that is nothing but wikilinks, with whatever was put round and between them."""
    value, links = parts.value, _LINK.findall(parts.value)
    if not links or not _BETWEEN_LINKS.fullmatch(around := _LINK.sub("", value)):
        return None
    listed = ", ".join(map(quoted, links))
    correction = parts.holding(f"[{listed}]" if "[" in around or len(links) > 1 else listed)
    if any(mark in around for mark in CURLY):
        return Mend("Curly quotation marks are not quotes here.", "Use straight ones.", correction)
    if not around.strip(" ,;[]"):
        return Mend("A link is not in quotes.", "Put each link in quotes.", correction)
    if around.count('"') % 2 or around.count("'") % 2:
        return Mend("A quote is not closed.", "Put a quote at both ends of each link.", correction)
    if len(links) == 1 and "[" not in around:
        return None
    message = "A list on one line needs brackets round it, and commas between its items."
    return Mend(message, "Add what is missing.", correction)


def mend_curly_quotes(parts: Parts) -> Mend | None:
    value = parts.value
    ends = {value[0], value[-1]}
    if len(value) < 2 or not ends <= {*CURLY, *"\"'"} or ends.isdisjoint(CURLY):
        return None
    correction = parts.holding(quoted(value[1:-1]))
    return Mend("Curly quotation marks are not quotes here.", "Use straight ones.", correction)


def mend_backslashes(parts: Parts) -> Mend:
    message = "Within double quotes, a backslash changes the character after it."
    return Mend(message, "Use single quotes.", parts.holding(quoted(parts.value[1:-1])))


def _mend_quotes(parts: Parts) -> Mend | None:
    mark, rest = parts.value[0], parts.value[1:]
    if mark not in "\"'":
        return None
    if not rest.endswith(mark):
        return _mend_open_quote(parts, mark, rest)
    inner = rest[:-1]
    if mark not in inner:
        return mend_backslashes(parts)
    if mark == "'":
        message = "An apostrophe ends a value that is in single quotes."
        correction = parts.holding(quoted(inner.replace("''", "'")))
        return Mend(message, "Use double quotes, or type the apostrophe twice.", correction)
    # In `"Leaks" and "bursts"` all four marks belong to the text.
    text = inner if re.match(r'[^"]*(?<![^\s(\[])"', inner) else parts.value
    message = "A quotation mark ends a value that is in double quotes."
    return Mend(message, "Put the value in single quotes.", parts.holding(quoted(text)))


def _mend_open_quote(parts: Parts, mark: str, rest: str) -> Mend:
    if rest.endswith((f"{mark},", f"{mark};")):
        message = f"A `{rest[-1]}` follows the closing quote."
        return Mend(message, "Delete it.", parts.holding(parts.value[:-1]))
    if re.search(rf"{mark}(?!\w)", rest.replace('\\"', "")):
        message = "The value goes on after its closing quote."
        return Mend(message, "Put all of it in quotes.", parts.holding(quoted(parts.value)))
    other = "'" if mark == '"' else '"'
    text = rest.removesuffix(other) if rest.count(other) == 1 else rest
    return Mend("The quote is not closed.", "Close it.", parts.holding(quoted(text)))


def _mend_brackets(parts: Parts) -> Mend | None:
    value = parts.value
    if not (closer := {"[": "]", "{": "}"}.get(value[0])):
        return None
    is_open = value.count(value[0]) > value.count(closer)
    attempts = [
        ("Curly quotation marks are not quotes here.", value.translate(_CURLY_DOUBLE)),
        ("The items need commas between them.", re.sub(r"""(["'])[ ;]+\1""", r"\1, \1", value)),
        ("A quote is not closed.", value[:-1] + '"' * (value.count('"') % 2) + value[-1]),
        (f"The `{value[0]}` is not closed.", value.rstrip(",") + closer * is_open),
        (
            "An item that starts with `*` or `#` needs quotes.",
            re.sub(r"(?<=[\[,:])( *)([*#@][^,\]}]*)", r'\1"\2"', value),
        ),
        (
            "A value within the braces has a colon, and so needs quotes.",
            re.sub(r"(?<=: )([^,{}\"':]*+: [^,{}\"]*+)", r'"\1"', value),
        ),
    ]
    for message, changed in attempts if value.endswith(closer) or is_open else ():
        if is_valid(correction := parts.holding(changed)):
            return Mend(message, "Correct it.", correction)
    return None


def _mend_plain(parts: Parts, outer_keys: Container[str]) -> Mend | None:
    value = parts.value
    correction = parts.holding(quoted(value))
    if parts.key is None and not parts.lead.strip():
        return None
    if value.startswith("- "):
        fix = "Move the dash and its item to the next line. If it is text, put it in quotes."
        return Mend("A list cannot start on the line of its key.", fix)
    if re.fullmatch(r"\*[\w-]+", value):
        fix = "Write out the value that it stands for. If it is text, put it in quotes."
        return Mend("A `*` starts an alias, and aliases are not read.", fix)
    if value[0] in "@*&%![]{}>|`,?":
        sign = "a backtick" if value[0] == "`" else f"`{value[0]}`"
        return Mend(f"A value that starts with {sign} needs quotes.", _PUT_IN_QUOTES, correction)
    message = "A value with a colon in it needs quotes."
    if (inner := _INNER_KEY.search(value)) and (inner.start() == 0 or inner[1] in outer_keys):
        fix = "If a second key starts here, give it a line of its own. If not, add quotes."
        return Mend(message, fix, correction)
    return Mend(message, _PUT_IN_QUOTES, correction)
