"""Find the English that a German site adds to what its authors wrote.

A vault's own words are marked with a letter at their end. So any word of its site that has no mark,
and is not in the German interface text, came from the program or from a format's fixed terms.
"""

import json
import re
from collections import defaultdict

import pyromark

from anchorpress.emit.interface_text import catalogue
from anchorpress.emit.pdf import is_typeset

from helpers.markup import parse
from helpers.typeset import Pdf
from helpers.vaults import files_of

MARK = "ö"
_WORD = re.compile(r"[^\W\d_]{2,}")
# What a format reads by its spelling: links, labels, code, tags, and the names of parts.
_FIXED = re.compile(
    r"""(?mx)
      ```[\s\S]*?``` | `[^`]*` | </?\w[^>]*> | \\\w+ | \{\w+[:}]
    | \[\[[^\]|]* | \]\([^)]*\) | \[[\^!][^\]]*\] | \[[\w-]+\](?=\{) | [\^@][\w-]+ | \bpp?\.
    | Grounded\ in | Posit: | Open\ evidence\ question: | (?<=\]\]\ )and(?=\ \[\[)
    | ^\#\ (?:Distillate|MOC): | ^\#\ (?:Kept\ evidence|Rejected\ candidates|Scope)$
    | ^\#\#\ (?:Core\ statements|Statement|Support|Terms|Open\ questions|Appraisal|Related
              |Summary|Key\ passages|Contradictions|References|Sources)$
    | ^[ -]*(?:computation|relevance|claim|quote|support):
    | ^-\ (?:language|draft|created|corpus|draft\ digest):.* | ^\|\ (?:citekey|section)\ .*
    | \(\w+\d{4}\w*,
    """
)
_FREE_FIELD = re.compile(
    r"(?m)^([ -]*(?:title|source_title|description|creator|scope|converter|checked-against|term"
    r"|identifier|format|license|source_class|resource|summary|note|type(?=: [A-Z])): )(.*)"
)
_FREE_IN_BRACES = re.compile(r"(, (?:title|note): )([^,}]*)")
_HEARD = ("title", "alt", "aria-label", "placeholder", "data-label", "data-wording", "content")
_UNREAD = ("script", "style", "code", "pre", "math")
# IDs, paths and addresses are the same in every language.
_NAME = re.compile(r"\S*(?:\w[/_#@^:]\w|://|\w\.[a-z]{2,})\S*|\b[EWN]-[A-Z-]+")
# A format's own syntax, which is shown as it was typed, and a word that was cut short.
_TYPED = re.compile(r"\[[\w-]+\]\{\d+\}|\{\w+[:}]|\w+…")


def mark_own_words(vault):
    for file in vault.root.rglob("*.md"):
        head, body = re.fullmatch(r"(?s)(---\n.*?\n---\n)?(.*)", file.read_text("utf-8")).groups("")
        head = _FREE_FIELD.sub(lambda field: field[1] + marked(field[2]), head)
        head = _FREE_IN_BRACES.sub(lambda field: field[1] + marked(field[2]), head)
        file.write_text(head + marked(body), "utf-8")


def marked(text):
    kept = iter([*_FIXED.findall(text), ""])
    return "".join(_WORD.sub(rf"\g<0>{MARK}", free) + next(kept) for free in _FIXED.split(text))


def foreign_words(vault, site, allowed=""):
    """Each with the words around it in the first file that has it."""
    unmarked = [
        content.decode(errors="replace")
        for path, content in files_of(vault.root).items()
        if path.endswith((".json", ".bib", ".csv", ".tex", ".yml", ".yaml"))
    ]
    values = [
        re.sub(r'(?m)(?:^|(?<=[{,]))[ -]*"?[\w-]+"?\s*[:=]', " ", content) for content in unmarked
    ]
    german = [re.sub(r"\{\w+\}", " ", words) for words in catalogue("de").values()]
    known = {word.casefold() for word in _WORD.findall(" ".join([*german, *values, allowed]))}
    found = defaultdict(dict)
    for path, content in files_of(site).items():
        for words in _read(path, content):
            for word in _WORD.findall(_NAME.sub(" ", _TYPED.sub(" ", words))):
                if MARK not in word and word.casefold() not in known:
                    found[word].setdefault(" ".join(words.split())[:200], path)
    return {word: next(iter(places.items())) for word, places in found.items()}


def _read(path, content):
    if path.endswith(".html"):
        yield from _seen_or_heard(parse(content))
    elif path.endswith(".md") or path.startswith("llms"):
        body = re.sub(r"(?s)\A---\n.*?\n---\n|\[!\w+\]", "", content.decode())
        options = pyromark.Options.ENABLE_FOOTNOTES | pyromark.Options.ENABLE_TABLES
        yield from _seen_or_heard(parse(f"<div>{pyromark.html(body, options=options)}</div>"))
    elif is_typeset(path):
        pdf = Pdf(content)
        yield from pdf.pages
        yield from (tag.get("/Alt", "") for tag in pdf.tags("Figure"))
    elif path.startswith("search/hits/"):
        yield from _strings(json.loads(content.partition(b"(")[2][:-3]))


def _seen_or_heard(element):
    if element.tag in _UNREAD or ("hidden" in element.attrib and element.tag == "span"):
        return
    if element.tag != "meta" or element.get("name") == "description":
        yield from (re.sub(r"\{\w+\}", "", element.get(name, "")) for name in _HEARD)
    yield element.text or ""
    for child in element:
        yield from _seen_or_heard(child)
        yield child.tail or ""


def _strings(value):
    """Those with a space. The others are keys, which a script looks up."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)
    elif isinstance(value, str) and " " in value:
        yield value
