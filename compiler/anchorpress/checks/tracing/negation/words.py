"""The words that negate, that part clauses, and that carry no content. All are in lower case."""

from typing import NamedTuple


def words_in(text: str) -> frozenset[str]:
    return frozenset(text.split())


class Language(NamedTuple):
    negations: frozenset[str]
    repeated: frozenset[str]  # those that add nothing to an earlier one, as "nor" does
    privatives: frozenset[str]  # those that mean "without"
    fillers: frozenset[str]  # they also tell which language a text is in
    cuts: frozenset[str]  # all that start a clause
    breaks: frozenset[str]  # those that no earlier negation reaches past
    conditions: frozenset[str]  # those whose clause asserts nothing
    idioms: frozenset[str]  # pairs of words in which a negation negates nothing


def _language(
    *,
    negations: str = "",
    repeated: str = "",
    privatives: str,
    fillers: str,
    joints: str,
    breaks: str,
    conditions: str,
    idioms: str,
) -> Language:
    return Language(
        words_in(f"{negations} {repeated} {privatives}"),
        words_in(repeated),
        words_in(privatives),
        words_in(fillers),
        words_in(f"{joints} {breaks} {conditions}").union(",;:()—–-|.!?\n"),
        words_in(breaks),
        words_in(conditions),
        frozenset(" ".join(pair.split()) for pair in idioms.split(",")),
    )


ENGLISH = _language(
    negations="not cannot no never none neither nobody nothing nowhere unable",
    repeated="nor",
    privatives="without lack lacks lacked lacking",
    fillers="""the a an of to in on at by for from with as into is are was were be been being am do
    does did has have had having it its they them their this these those there he she his her we our
    us i you your any some either or also yet ever still even longer anymore anything anyone anybody
    anywhere will would shall should can could may might must s ll re ve d then
    thus therefore however indeed actually such both""",
    joints="and that which who whom whose where",
    breaks="but although though whereas while because since so",
    conditions="if whether when unless until",
    idioms="""not only, not just, not merely, not simply, not least, not solely, or not, if not, no
    doubt, no matter, no wonder, without doubt, nothing but, none other, none the, not until, no
    sooner, cannot but, why not""",
)
GERMAN = _language(
    negations="""nicht kein keine keinen keinem keiner keines keins keinerlei keineswegs keinesfalls
    nie niemals niemand niemanden niemandem nichts nirgends nirgendwo weder""",
    privatives="ohne",
    fillers="""der die das den dem des ein eine einen einem einer eines ist sind war waren sei seien
    sein gewesen wird werden wurde wurden worden würde würden hat haben hatte hatten habe es sie er
    wir ich man sich ihr ihre ihren ihrer seine seinen seiner in im an am auf aus bei beim mit nach
    von vom zu zum zur für als auch noch mehr schon bereits oder dies diese dieser dieses diesen
    jedoch kann können konnte konnten muss müssen soll sollen darf dürfen gibt gab etwas jemand je
    jemals sowohl gar""",
    joints="und dass daß sowie",
    breaks="aber sondern obwohl während weil denn doch",
    conditions="wenn falls ob sofern solange",
    idioms="""nicht nur, nicht bloß, nicht allein, nicht zuletzt, oder nicht, wenn nicht, ohne
    zweifel, kein zweifel, kein wunder, nichts als, ohne weiteres""",
)
FRENCH = _language(
    repeated="pas jamais aucun aucune rien ni non nul nulle",
    privatives="sans",
    fillers="""le la les l un une des de d du à au aux en dans sur par pour avec est sont était
    étaient été a ont avait il elle ils elles on ce cette ces se s y ne n ou encore""",
    joints="et que qu qui dont",
    breaks="mais car parce tandis",
    conditions="si lorsque quand",
    idioms="pas seulement, non seulement, pas uniquement, ou non, ou pas, sans doute",
)
SPANISH = _language(
    repeated="no nunca jamás ningún ninguno ninguna nada nadie ni tampoco",
    privatives="sin",
    fillers="""el la los las un una unos unas de del a al en por para con es son era eran fue fueron
    ha han había sido está están se su sus lo le hay hubo o ya también""",
    joints="y que",
    breaks="pero sino aunque porque mientras",
    conditions="si cuando",
    idioms="no solo, no sólo, no solamente, no obstante, o no, sin embargo, sin duda",
)
ITALIAN = _language(
    repeated="non mai nessun nessuno nessuna niente nulla né neanche nemmeno",
    privatives="senza",
    fillers="""il lo la i gli le l un uno una di del della dei delle a al alla da dal in nel nella
    su per con è sono era erano ha hanno stato stata stati state si ci o ancora anche""",
    joints="e ed che",
    breaks="ma però perché mentre sebbene",
    conditions="se quando",
    idioms="non solo, non soltanto, non appena, senza dubbio",
)
PORTUGUESE = _language(
    repeated="não nunca jamais nenhum nenhuma nada ninguém nem",
    privatives="sem",
    fillers="""o a os as um uma de do da dos das em no na nos nas ao à por pelo pela para com é são
    era foi foram tem têm há houve sido está estão se seu sua ou já também""",
    joints="e que",
    breaks="mas porém embora porque enquanto",
    conditions="quando caso",
    idioms="não só, não apenas, não somente, não obstante, ou não, sem dúvida",
)
DUTCH = _language(
    negations="niet geen nooit niemand niets nergens",
    repeated="noch",
    privatives="zonder",
    fillers="""de het een van in op aan bij met naar voor te is zijn was waren wordt worden werd
    werden heeft hebben had er ze zij hij we wij zich deze dit die ook nog meer of kan kunnen""",
    joints="en dat",
    breaks="maar hoewel omdat terwijl want",
    conditions="indien wanneer",
    idioms="niet alleen, niet enkel, of niet, dan niet, zonder twijfel",
)
LANGUAGES = (ENGLISH, GERMAN, FRENCH, SPANISH, ITALIAN, PORTUGUESE, DUTCH)

FAILING = words_in("fail fails failed failing failure yet")  # they negate before "to"
# After a negation they set a bound, as in "no more than", and before one of THAN.
COMPARING = words_in(
    "more less fewer later earlier mehr weniger später plus moins más menos più meer"
)
THAN = words_in("than als que de di dan")
# "No month lay below 5" says nothing against "a month lay at 5".
BOUNDS = words_in(
    """below above under over beyond exceed more less fewer before after unter über vor weniger"""
)
WITH = words_in("with mit avec con com met")  # "with or without" negates nothing
# They may say what a negation says, so a clause that has one is not held to differ.
NEGATIVE_SENSE = words_in(
    """hardly scarcely barely rarely seldom few little only zero 0 nil free absent absence missing
    refuse refuses refused decline declines declined deny denies denied reject rejects rejected
    prevent prevents prevented prohibit prohibits prohibited forbid forbids forbidden ban bans
    banned avoid avoids avoided stop stops stopped cease ceases ceased omit omits omitted exclude
    excludes excluded except instead rather too false wrong untrue impossible unlikely doubt doubts
    doubtful dispute disputes disputed fail fails failed neglected ruled outside irrespective
    regardless unclear unknown insufficient remains myth leave leaves left
    kaum selten wenig wenige nur null frei fehlt fehlen fehlte fehlten fehlende fehlenden mangelt
    mangels verweigert verweigerte weigerte bestreitet bestritt verneint verneinte lehnte abgelehnt
    verhindert verboten untersagt ausgeschlossen statt anstatt außer falsch unmöglich versäumte
    ne guère apenas nauwelijks"""
)
# What follows is the clause that is reported, as in "The survey states the pumps failed".
REPORTING = words_in(
    """says said states stated reports notes noted finds concludes concluded writes wrote shows
    showed confirms confirmed argues argued claims zufolge"""
)

REPORTED = words_in("that dass daß que qu che dat")
AUXILIARIES = words_in(
    """is are was were has have had does do did will would shall should can cannot could may might
    must ist sind war waren hat haben hatte hatten wird werden wurde wurden kann muss soll darf"""
)
