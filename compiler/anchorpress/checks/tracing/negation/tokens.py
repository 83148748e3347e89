"""Cut a text into sentences and words, and tell which of the words negate."""

from collections.abc import Iterable, Iterator, Sequence

from anchorpress.checks.tracing.negation import words
from anchorpress.checks.tracing.negation.words import Language
from anchorpress.support.patterns import regex

STRUCK = regex(r"~~(?=[^\s~])((?:[^~]|~(?!~))++)~~")
_TOKEN = regex(
    r"[Nn]o(?:\.(?= ?\d)|n?-[^\W\d_]+)|[Nn]icht-[^\W\d_]+|(?:[^\W\d_]\.){2,}"
    r"|[^\W\d_]+(?:(?<=[nN])['’][tT]\b)?|\d+(?:[.,]\d+)*|[,;:()—|.!?\n]|(?<= )[–-](?= )"
)
# Not after "No.", "e.g." or "z. B.", and not after a German ordinal.
_SENTENCE = regex(r"(?<=[.!?])(?<!\b[Nn]o\.)(?<!\b\w\.)(?<!\b\d\d\.)[\"'”’“»«)]*\s+|\n")
_TELLING = frozenset[str]().union(*(own.fillers | own.negations for own in words.LANGUAGES))


def sentences_of(text: str) -> Iterator[str]:
    """Without questions, which assert nothing."""
    sentences = _SENTENCE.split(text)
    return (own for own in sentences if not own.rstrip("\"'”’“»«) ").endswith("?"))


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def telling_words(tokens: Iterable[str]) -> frozenset[str]:
    """Those that speak for any language, in lower case."""
    return _TELLING.intersection(map(str.lower, tokens))


def language_of(tokens: Iterable[str]) -> Language:
    """It matters, since "no" is Portuguese for "in the", and "sin" an English noun."""
    lowered = telling_words(tokens)
    return max(
        words.LANGUAGES,
        key=lambda own: len(lowered & own.fillers) + len(lowered & own.negations),
    )


def is_idiom(lowered: Sequence[str], at: int, language: Language) -> bool:
    """Whether this word and the next are such as "not only"."""
    return at >= 0 and " ".join(lowered[at : at + 2]) in language.idioms


def negates(lowered: Sequence[str], at: int, language: Language) -> bool:
    word = lowered[at]
    if word in words.FAILING:
        return "to" in lowered[at + 1 : at + 2]
    if not (word in language.negations or word.endswith(("n't", "n’t"))):
        return False
    following = lowered[at + 1 : at + 3]
    if word == "no" and following and following[0][0].isdigit():
        return False
    is_bound = len(following) > 1 and following[0] in words.COMPARING and following[1] in words.THAN
    is_choice = at > 1 and lowered[at - 2] in words.WITH and word in language.privatives
    return not (
        is_bound
        or is_choice
        or is_idiom(lowered, at, language)
        or is_idiom(lowered, at - 1, language)
    )
