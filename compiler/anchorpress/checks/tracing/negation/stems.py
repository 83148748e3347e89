"""Reduce the forms of a word to one stem, and take off a negative prefix."""

from functools import lru_cache

from anchorpress.checks.tracing.negation.words import words_in
from anchorpress.support.patterns import regex

PREFIXES = ("non", "nicht", "un", "dis", "in", "im", "il", "ir")
# After "in", "im", "il" and "ir", only an adjective or its noun is negated: not "come" or "port".
_ADJECTIVE_ENDINGS = tuple(
    words_in(
        """ble bly bel ent ently ant ate ately al ally ale ive iv ect ectly ekt ete id ure ar är ous
        ite ise ity ität cy ce act iert"""
    )
)
_AFTER_DIS = ("agree", "approv", "allow", "satisf", "honest", "similar", "prov", "trust", "lik")
_NOT_NEGATED = words_in(
    """inflammable invaluable indifferent indifference infamous ingenious insure incorporate
    inhabitable intent indent immigrant immigrate implant instance unless until unravel unkosten
    unmenge unsumme untiefe unfall unwetter unrat unart"""
)

# The forms of each word, the plainest first.
_IRREGULAR = """fall fell fallen, rise rose risen, grow grew grown, go goes went gone, come came,
    take took taken, give gave given, make made, find found, see saw seen, show shown, know knew
    known, get got gotten, keep kept, hold held, lead led, leave left, lose lost, meet met, pay
    paid, say said, sell sold, buy bought, send sent, spend spent, build built, bring brought, think
    thought, teach taught, catch caught, seek sought, begin began begun, break broke broken, choose
    chose chosen, draw drew drawn, drive drove driven, eat ate eaten, feel felt, fly flew flown,
    forget forgot forgotten, freeze froze frozen, hear heard, hide hid hidden, mean meant, run ran,
    shrink shrank shrunk, sink sank sunk, speak spoke spoken, stand stood, understand understood,
    strike struck, tell told, throw threw thrown, wear wore worn, win won, write wrote written,
    withdraw withdrew withdrawn, become became, arise arose arisen, bear bore borne, deal dealt,
    feed fed, fight fought, sit sat, sleep slept, steal stole stolen, undergo underwent undergone,
    undertake undertook undertaken, prove proven, die died dying, use used using, lay laid, child
    children, person people, steigen stieg stiegen gestiegen, sinken sanken gesunken, fall fiel
    fielen fällt gefallen, finden fand fanden gefunden, gehen geht ging gingen gegangen, kommen kam
    kamen gekommen, nehmen nimmt nahm nahmen genommen, halten hält hielt hielten, bleiben blieb
    blieben geblieben, liegen lag lagen gelegen, stehen standen gestanden, bestehen bestand
    bestanden, sehen sieht sah sahen, wachsen wächst wuchs wuchsen, laufen läuft lief liefen,
    treffen trifft traf trafen getroffen, schließen schloss schlossen geschlossen, beschließen
    beschloss beschlossen, tragen trägt trug trugen, enthalten enthält enthielt enthielten, erhalten
    erhält erhielt erhielten, gelten gilt galt galten, helfen hilft half geholfen, kennen kannte
    kannten gekannt, wissen weiß wusste wussten gewusst, bringen brachte brachten gebracht, sprechen
    spricht sprach gesprochen, schreiben schrieb geschrieben, entscheiden entschied entschieden,
    verlieren verlor verloren, beginnen begann begonnen, entsprechen entspricht entsprach
    entsprachen, lassen lässt ließ ließen"""
IRREGULAR = {
    form: forms[0] for forms in map(str.split, _IRREGULAR.split(",")) for form in forms[1:]
}
_ENDINGS = regex(r"(?:dei|sei|gni|[dmnrst]e|yl(?!p)|s(?!s)|[eyt]){0,4}(?=...)")  # from the end
# A German participle has "ge" after these.
SEPARABLE = regex("un|an|ab|auf|aus|ein|zu|vor|durch|fest|nach|mit|her")
_PARTICIPLE = regex(f"({SEPARABLE.pattern}|)ge(...+)")


@lru_cache(maxsize=50_000)
def stem_of(word: str) -> str:
    """Rough, but mostly the same for the forms of a word. It must be in lower case."""
    word = IRREGULAR.get(word, word).replace("-", "")
    if len(word) < 4 or word[0].isdigit():
        return word
    if "ge" in word and (participle := _PARTICIPLE.match(word)):
        word = participle[1] + participle[2]
    endings = _ENDINGS.match(word[::-1])
    word = word[: len(word) - endings.end()] if endings else word
    word = word[:4] + word[4:].rstrip("aio")
    return word[:-1] if word[-1] == word[-2] else word


@lru_cache(maxsize=20_000)
def without_prefix(word: str) -> str | None:
    if not word.startswith(PREFIXES) or word in _NOT_NEGATED:
        return None
    prefix = next(prefix for prefix in PREFIXES if word.startswith(prefix))
    bare = word[len(prefix) :].lstrip("-")
    if prefix == "dis":
        is_negated = bare.startswith(_AFTER_DIS)
    else:
        is_negated = prefix[0] != "i" or bare.rstrip("enrsm").endswith(_ADJECTIVE_ENDINGS)
        is_negated = is_negated or bare.endswith(_ADJECTIVE_ENDINGS)
    return bare if is_negated and len(bare) > 3 else None
