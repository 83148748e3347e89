"""Porter's stemmer, as lunr has it. lunr.py's own takes 5% of a small build to import and run."""

_SHAPES = str.maketrans(
    dict.fromkeys("bcdfghjklmnpqrstvwxz", "c") | dict.fromkeys("aeiou", "v"),
)
# In each step only the first suffix that fits is tried.
_STEP_2 = {
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize", "bli": "ble",
    "alli": "al", "entli": "ent", "eli": "e", "ousli": "ous", "ization": "ize", "ation": "ate",
    "ator": "ate", "alism": "al", "iveness": "ive", "fulness": "ful", "ousness": "ous",
    "aliti": "al", "iviti": "ive", "biliti": "ble", "logi": "log",
}  # fmt: skip
_STEP_3 = {
    "icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": "",
}  # fmt: skip
_STEP_4 = {
    "al": "", "ance": "", "ence": "", "er": "", "ic": "", "able": "", "ible": "", "ant": "",
    "ement": "", "ment": "", "ent": "", "ion": "", "ou": "", "ism": "", "ate": "", "iti": "",
    "ous": "", "ive": "", "ize": "",
}  # fmt: skip
# Each with its suffixes, and the least measure of what comes before one.
_STEPS = [(step, tuple(step), least) for step, least in ((_STEP_2, 1), (_STEP_3, 1), (_STEP_4, 2))]


def porter_stem(word: str) -> str:
    """Of a word in the letters a to z, without "yy"."""
    if len(word) < 3:
        return word
    if word.endswith(("s", "ed", "ing")):
        word = _uninflected(word)
    if word.endswith("y") and "v" in _shape(word[:-1]):
        word = word[:-1] + "i"
    for step, suffixes, least in _STEPS:
        if word.endswith(suffixes):
            suffix = next(filter(word.endswith, suffixes))
            root = word.removesuffix(suffix)
            if _measure(root) >= least and (suffix != "ion" or root.endswith(("s", "t"))):
                word = root + step[suffix]
    if word.endswith("e") and _measure(word) > _ends_short(word[:-1]):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and _measure(word) > 1 else word


def _uninflected(word: str) -> str:
    if word.endswith(("sses", "ies")):
        word = word[:-2]
    elif not word.endswith("ss"):
        word = word.removesuffix("s")
    if word.endswith("eed"):
        return word[:-1] if _measure(word[:-3]) else word
    root = word[:-2] if word.endswith("ed") else word.removesuffix("ing")
    if root == word or "v" not in _shape(root):
        return word
    if root.endswith(("at", "bl", "iz")):
        return root + "e"
    if root.endswith(root[-1] * 2) and _shape(root).endswith("c"):
        return root if root[-1] in "lsz" else root[:-1]
    return root + "e" if _measure(root) == 1 and _ends_short(root) else root


def _shape(letters: str) -> str:
    """With `v` for each vowel and `c` for each consonant. After a consonant, y is a vowel."""
    return letters.translate(_SHAPES).replace("cy", "cv").replace("y", "c")


def _measure(letters: str) -> int:
    return _shape(letters).count("vc")


def _ends_short(letters: str) -> bool:
    """As "hop" does, which keeps the e of "hope"."""
    return _shape(letters).endswith("cvc") and letters[-1] not in "wxy"
