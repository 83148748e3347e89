"""Guessing a text's language."""

import pytest

from anchorpress.parsing.languages import guess_language


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "The pumps that failed in the north were replaced by the utility."),
        ("de", "Die Pumpen, die im Norden ausfielen, wurden von dem Versorger ersetzt."),
        ("de", "Der Bericht nennt das „state of the art“ und wird von der Stadt nicht geprüft."),
        ("fr", "Les pompes qui sont en panne dans le nord ont été remplacées par la régie."),
        (
            "es",
            "Las bombas que fallaron en el norte fueron sustituidas por la empresa y sus socios.",
        ),
        ("it", "Le pompe che si sono guastate nel nord sono state sostituite dalla società."),
        ("pt", "As bombas que falharam no norte foram substituídas pela empresa em maio."),
        ("nl", "De pompen die in het noorden uitvielen, zijn door het bedrijf vervangen."),
        (None, ""),
        (None, "Millbrook 18.1%"),
        (None, "Die Hard"),
        (None, "The pumps of the north und die Pumpen der Stadt"),
        (None, "Pompy, które zepsuły się na północy, zostały wymienione do maja i to w całości."),
        (None, "Pumparna som gick sönder i norr har bytts ut av bolaget under en vecka."),
    ],
)
def test_guess(language, text):
    assert guess_language(text) == language
