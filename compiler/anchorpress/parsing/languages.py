"""Tell the language of a text from its function words."""

# A word may stand in several lists. It then speaks for each of them, and so decides less.
_FUNCTION_WORDS = {
    "en": """the of and to in is that for it with as was on are by this be at from or an which not
        have has had were their its they than but been these those each would there who a no""",
    "de": """der die das und in den von zu mit sich des auf für ist im dem nicht ein eine als auch
        es an werden aus er hat dass sie nach wird bei einer um am sind noch wie einem über einen
        zum war haben nur oder aber vor zur bis durch wurde wurden vom eines keine unter was so""",
    "fr": """le la les de des du un une et en est que qui dans pour sur au aux pas par ce ces cette
        il elle ils sont avec plus ou son sa ses se ne ont été être mais leur leurs a à l d qu""",
    "es": """el la los las de del un una y en es que por para con no se su sus al lo como más pero
        fue son este esta estos entre sin sobre también ha han fueron hay desde a o""",
    "it": """il lo la gli le di del della dei delle degli un una e è in che per con non si al alla
        nel nella da dal dalla sono come più ma anche ha hanno questo questa tra sul a i l dell""",
    "pt": """o a os as de do da dos das um uma e é em no na nos nas que por para com não se ao à
        pelo pela mais mas foi são seu sua como também entre foram este esta""",
    "nl": """de het een en van in is dat op te voor met zijn niet aan er die ook als bij door om
        naar uit dan maar werd wordt worden heeft hebben deze dit tot over werden was of""",
}
_WORDS = {language: frozenset(words.split()) for language, words in _FUNCTION_WORDS.items()}
_ANY = frozenset().union(*_WORDS.values())
_SAMPLE = 1500  # characters
_FEWEST = 2  # different words that speak for a language and against its rival
_LEAD = 3  # how many times as many they must be as those that speak for the rival
_SHARE = 0.15  # of all words. A language that is not listed shares a few by chance.


def guess_language(text: str) -> str | None:
    """The code of the language, or None unless it is clear."""
    # Function words seldom touch punctuation, but for an apostrophe.
    words = text[:_SAMPLE].lower().replace("'", " ").replace("’", " ").split()
    used = [*filter(_ANY.__contains__, words)]
    distinct = set(used)
    seen = {language: own & distinct for language, own in _WORDS.items()}
    best = max(seen, key=lambda language: len(seen[language]))
    ours = seen.pop(best)
    if sum(map(ours.__contains__, used)) < _SHARE * len(words):
        return None
    for theirs in seen.values():
        shared = len(ours & theirs)
        if len(ours) - shared < max(_FEWEST, _LEAD * (len(theirs) - shared)):
            return None
    return best
