"""Give the signs that symbol fonts show in place of letters: in Symbol, "mg" reads "μg"."""

_SYMBOL = {
    0x20: " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾",
    0x61: "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
    0xA0: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉",
    0xD0: "∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑",
    0xF1: "⟩∫",
}
_WINGDINGS = {0x6C: "●", 0x6E: "■☐", 0x71: "☐", 0x78: "☒", 0xA7: "▪☐", 0xDF: "←→↑↓", 0xFB: "✗✓☒☑"}
_WINGDINGS_2 = {0x4F: "✗✓☒☑☒☒", 0xA3: "☐"}
_PRIVATE_USE = 0xF000  # a file may add this to each code

_FONTS = {
    font: {
        base + start + place: sign
        for base in (0, _PRIVATE_USE)
        for start, signs in rows.items()
        for place, sign in enumerate(signs)
    }
    for font, rows in (
        ("symbol", _SYMBOL),
        ("wingdings", _WINGDINGS),
        ("wingdings 2", _WINGDINGS_2),
    )
}


def as_shown(text: str, font: str) -> str:
    signs = _FONTS.get(font.strip("'\" ").lower())
    return text.translate(signs) if signs else text
