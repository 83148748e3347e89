"""Find which characters have a font, and how wide they are."""

import unicodedata
from collections.abc import Iterable, Iterator

from anchorpress.emit.pdf.typesetter import Typesetter, TypesettingError, font_families

_TEXT_FONT = "Libertinus Serif"
# Typst's only font with Arabic letters is that for code, so one of these is better.
_ARABIC_FONTS = ("Noto Naskh Arabic", "Noto Sans Arabic", "Amiri", "Geeza Pro", "DejaVu Sans")
_NAME_WIDTH = 5.0  # of "[U+1F600]"


class Fonts:
    """Of one document. It uses the system's fonts only if Typst's own lack a character."""

    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._widths: dict[str, float | None] = {}
        self._can_combine: dict[str, bool] = {}  # by a letter with its marks
        self.system = False
        self.missing: set[str] = set()  # those that `printable` has replaced

    @property
    def families(self) -> list[str]:
        """In order of preference. Typst goes on to any other that has a character."""
        installed = font_families(system=self.system)
        return [_TEXT_FONT, *(name for name in _ARABIC_FONTS if name in installed)]

    def learn(self, text: str) -> None:
        """Asking Typst takes a moment, so give it much text at once."""
        if new := sorted(set(text) - self._widths.keys()):
            self._learn_characters(new)
        if text.isascii():
            return
        combined = {each for each in _letters(text) if len(each) > 1} - self._can_combine.keys()
        self._learn_combined(sorted(each for each in combined if not self._lacking(each)))

    def width(self, text: str) -> float:
        """In em, if it were bold."""
        self.learn(text)
        return sum(_NAME_WIDTH if (w := self._widths[c]) is None else w for c in text)

    def printable(self, text: str) -> str:
        """A character without a font is given by its number, in place of an empty box."""
        self.learn(text)
        text = text.replace("\ufeff", "")  # which PDF/UA forbids
        return (
            text
            if text.isascii() and text.isprintable()
            else "".join(map(self._shown, _letters(text)))
        )

    def _shown(self, letter: str) -> str:
        lacking = self._lacking(letter)
        if not lacking and self._can_combine.get(letter, True):
            return letter
        named = [each for each in letter if each in lacking or _is_mark(each)]
        self.missing.update(named)
        return "".join(f"[{code_point(each)}]" if each in named else each for each in letter)

    def _lacking(self, letter: str) -> list[str]:
        return [each for each in letter if self._widths[each] is None]

    def _learn_characters(self, new: list[str]) -> None:
        self._widths |= {each: 0.0 if _is_invisible(each) else None for each in new}
        drawn = [each for each in new if self._widths[each] is None and _can_have_font(each)]
        self._widths |= self._measured(drawn, system=False)
        lacking = [c for c in drawn if self._widths[c] is None or _is_arabic(c)]
        if found := self._measured(lacking, system=True):
            self._widths |= found
            self.system = True

    def _learn_combined(self, letters: list[str]) -> None:
        """A letter and its marks must come from one font."""
        if not letters:
            return
        self._typesetter.give("letters.json", {"letters": letters, "fonts": self.families})
        try:
            self._typesetter.pdf("try-letters.typ", system=self.system)
            self._can_combine |= dict.fromkeys(letters, True)
        except TypesettingError:
            if half := len(letters) // 2:
                self._learn_combined(letters[:half])
                self._learn_combined(letters[half:])
            else:
                self._can_combine[letters[0]] = False

    def _measured(self, characters: Iterable[str], *, system: bool) -> dict[str, float]:
        if not (asked := list(characters)):
            return {}
        families = [_TEXT_FONT, *font_families(system=system)]
        self._typesetter.give("characters.json", {"characters": asked, "families": families})
        widths = self._typesetter.answer("measure-characters.typ", system=system)
        return {c: width for c, width in zip(asked, widths, strict=True) if width is not None}


def code_point(character: str) -> str:
    return f"U+{ord(character):04X}"


def _letters(text: str) -> Iterator[str]:
    """Each character with the marks that follow it."""
    start = 0
    for end, character in enumerate(text):
        if end and (character < "\u0300" or not _is_mark(character)):
            yield text[start:end]
            start = end
    yield text[start:]


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _is_invisible(character: str) -> bool:
    """Line ends, and what only steers the shaping or the direction of its neighbours."""
    name = unicodedata.name(character, "")
    steers = unicodedata.bidirectional(character) not in ("AN", "AL", "L", "ON", "LRO", "RLO")
    return (
        character in "\n\u2028\u2029\u034f\u200e\u061c"
        or name.startswith("VARIATION SELECTOR")
        or (unicodedata.category(character) == "Cf" and steers)
    )


def _can_have_font(character: str) -> bool:
    """A font's symbols at private code points would not be those that the author meant. An
    override of the direction would turn 12 into 21."""
    private_or_control = unicodedata.category(character) in ("Cc", "Co")
    return not private_or_control and character not in "\u202d\u202e\ufffe\uffff"


def _is_arabic(character: str) -> bool:
    return unicodedata.bidirectional(character) == "AL"
