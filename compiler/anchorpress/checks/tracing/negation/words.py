"""The words that negate, that part clauses, and that carry no content. All are in lower case."""

from typing import NamedTuple


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


class Language(NamedTuple):
    negations: frozenset[str]  # several in one clause negate it once, as in "ne … pas"
    privatives: frozenset[str]  # each negates by itself, as "without" does
    fillers: frozenset[str]  # they also tell which language a text is in
    joints: frozenset[str]  # start a clause that an earlier negation may reach
    breaks: frozenset[str]  # start one that it does not
    conditions: frozenset[str]  # start one that asserts nothing
    idioms: frozenset[str]  # pairs of words in which a negation negates nothing


def _language(*lists: str) -> Language:
    *words, idioms = lists
    pairs = frozenset(" ".join(pair.split()) for pair in idioms.split(","))
    negations, privatives, fillers, joints, breaks, conditions = map(_words, words)
    return Language(negations, privatives, fillers, joints, breaks, conditions, pairs)


ENGLISH = _language(
    "not cannot no never none neither nor nobody nothing nowhere",
    "without lack lacks lacked lacking unable",
    """the a an of to in on at by for from with as into is are was were be been being am do does did
    has have had having it its they them their this these those there he she his her we our us i you
    your any some either or also yet ever still even longer anymore anything anyone anybody anywhere
    something someone somebody will would shall should can could may might must s ll re ve d then
    thus therefore however indeed actually such both""",
    "and that which who whom whose where",
    "but although though whereas while because since so",
    "if whether when unless until",
    """not only, not just, not merely, not simply, not least, not solely, or not, if not, no doubt,
    no matter, no wonder, without doubt, nothing but, none other, none the, not until, no sooner,
    cannot but, why not""",
)
GERMAN = _language(
    """nicht kein keine keinen keinem keiner keines keins keinerlei keineswegs keinesfalls nie
    niemals niemand niemanden niemandem nichts nirgends nirgendwo weder""",
    "ohne",
    """der die das den dem des ein eine einen einem einer eines ist sind war waren sei seien sein
    gewesen wird werden wurde wurden worden würde würden hat haben hatte hatten habe es sie er wir
    ich man sich ihr ihre ihren ihrer seine seinen seiner in im an am auf aus bei beim mit nach von
    vom zu zum zur für als auch noch mehr schon bereits oder dies diese dieser dieses diesen jedoch
    kann können konnte konnten muss müssen soll sollen darf dürfen gibt gab etwas jemand je jemals
    sowohl gar""",
    "und dass daß sowie",
    "aber sondern obwohl während weil denn doch",
    "wenn falls ob sofern solange",
    """nicht nur, nicht bloß, nicht allein, nicht zuletzt, oder nicht, wenn nicht, ohne zweifel,
    kein zweifel, kein wunder, nichts als, ohne weiteres""",
)
FRENCH = _language(
    "pas jamais aucun aucune rien ni non nul nulle",
    "sans",
    """le la les l un une des de d du à au aux en dans sur par pour avec est sont était étaient été
    a ont avait il elle ils elles on ce cette ces se s y ne n ou encore""",
    "et que qu qui dont",
    "mais car parce tandis",
    "si lorsque quand",
    "pas seulement, non seulement, pas uniquement, ou non, ou pas, sans doute",
)
SPANISH = _language(
    "no nunca jamás ningún ninguno ninguna nada nadie ni tampoco",
    "sin",
    """el la los las un una unos unas de del a al en por para con es son era eran fue fueron ha han
    había sido está están se su sus lo le hay hubo o ya también""",
    "y que",
    "pero sino aunque porque mientras",
    "si cuando",
    "no solo, no sólo, no solamente, no obstante, o no, sin embargo, sin duda",
)
ITALIAN = _language(
    "non mai nessun nessuno nessuna niente nulla né neanche nemmeno",
    "senza",
    """il lo la i gli le l un uno una di del della dei delle a al alla da dal in nel nella su per
    con è sono era erano ha hanno stato stata stati state si ci o ancora anche""",
    "e ed che",
    "ma però perché mentre sebbene",
    "se quando",
    "non solo, non soltanto, non appena, senza dubbio",
)
PORTUGUESE = _language(
    "não nunca jamais nenhum nenhuma nada ninguém nem",
    "sem",
    """o a os as um uma de do da dos das em no na nos nas ao à por pelo pela para com é são era foi
    foram tem têm há houve sido está estão se seu sua ou já também""",
    "e que",
    "mas porém embora porque enquanto",
    "quando caso",
    "não só, não apenas, não somente, não obstante, ou não, sem dúvida",
)
DUTCH = _language(
    "niet geen nooit niemand niets nergens noch",
    "zonder",
    """de het een van in op aan bij met naar voor te is zijn was waren wordt worden werd werden
    heeft hebben had er ze zij hij we wij zich deze dit die ook nog meer of kan kunnen""",
    "en dat",
    "maar hoewel omdat terwijl want",
    "indien wanneer",
    "niet alleen, niet enkel, of niet, dan niet, zonder twijfel",
)
LANGUAGES = (ENGLISH, GERMAN, FRENCH, SPANISH, ITALIAN, PORTUGUESE, DUTCH)

FAILING = _words("fail fails failed failing failure")  # they negate before "to"
# After a negation they set a bound, as in "no more than", and before one of THAN.
COMPARING = _words(
    "more less fewer later earlier mehr weniger später plus moins más menos più meer"
)
THAN = _words("than als que de di dan")
# They may say what a negation says, so a clause that has one is not held to differ.
NEGATIVE_SENSE = _words(
    """hardly scarcely barely rarely seldom few little only zero 0 nil free absent absence missing
    refuse refuses refused decline declines declined deny denies denied reject rejects rejected
    prevent prevents prevented prohibit prohibits prohibited forbid forbids forbidden ban bans
    banned avoid avoids avoided stop stops stopped cease ceases ceased omit omits omitted exclude
    excludes excluded except instead rather too false wrong untrue impossible unlikely doubt doubts
    doubtful dispute disputes disputed fail fails failed neglected ruled outside irrespective
    regardless unclear unknown insufficient remains myth
    kaum selten wenig wenige nur null frei fehlt fehlen fehlte fehlten fehlende fehlenden mangelt
    mangels verweigert verweigerte weigerte bestreitet bestritt verneint verneinte lehnte abgelehnt
    verhindert verboten untersagt ausgeschlossen statt anstatt außer falsch unmöglich versäumte
    ne guère apenas nauwelijks"""
)
# What follows is the clause that is reported, as in "The survey states the pumps failed".
REPORTING = _words(
    """says said states stated reports notes noted finds concludes concluded writes wrote shows
    showed confirms confirmed argues argued claims zufolge"""
)

PREFIXES = ("non", "nicht", "un", "dis", "in", "im", "il", "ir")
# After "in", "im", "il" and "ir", only an adjective or its noun is negated: not "come" or "port".
ADJECTIVE_ENDINGS = tuple(
    _words(
        """ble bly bel ent ently ant ate ately al ally ale ive iv ect ectly ekt ete id ure ar är ous
        ite ise ity ität cy ce act iert"""
    )
)
AFTER_DIS = ("agree", "approv", "allow", "satisf", "honest", "similar", "prov", "trust", "lik")
NOT_NEGATED = _words(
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
