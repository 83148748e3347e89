import pytest

from anchorpress.checks.tracing.negation import Negation, negation_between

# The plain text, the negated one, and the word that negates.
OPPOSITES = [
    ("The board approved the plan.", "The board did not approve the plan.", "not"),
    ("The board approved the plan.", "The board didn't approve the plan.", "didn't"),
    ("The link will work offline.", "The link won’t work offline.", "won’t"),
    ("The loggers can hear seeps.", "The loggers cannot hear seeps.", "cannot"),
    ("The loggers can hear seeps.", "The loggers CANNOT hear seeps.", "CANNOT"),
    ("Demand fell.", "Demand did not fall.", "not"),
    ("Prices rose in 2024.", "Prices did not rise in 2024.", "not"),
    ("The rule applies to wells.", "The rule does not apply to wells.", "not"),
    ("The pump stopped twice.", "The pump did not stop twice.", "not"),
    ("The crews used loggers.", "The crews did not use loggers.", "not"),
    ("The crews found leaks.", "The crews found no leaks.", "no"),
    ("Leaks were found in May.", "No leaks were found in May.", "No"),
    ("The valve was tested.", "The valve was never tested.", "never"),
    ("The samples were lost.", "None of the samples were lost.", "None"),
    ("It covered pipes or seeps.", "It covered neither pipes nor seeps.", "neither"),
    ("The pump ran with oil.", "The pump ran without oil.", "without"),
    ("The alarm sounded at night.", "The alarm failed to sound at night.", "failed to"),
    ("The site has a fence.", "The site lacks a fence.", "lacks"),
    ("The crew was able to dig.", "The crew was unable to dig.", "unable"),
    ("The well is used.", "The well is no longer used.", "no"),
    ("The water is safe to drink.", "The water is unsafe to drink.", "unsafe"),
    ("The tariff changed in May.", "The tariff was unchanged in May.", "unchanged"),
    ("The meters are accurate.", "The meters are inaccurate.", "inaccurate"),
    ("A repair is possible.", "A repair is impossible.", "impossible"),
    ("The plant is compliant.", "The plant is non-compliant.", "non-compliant"),
    ("The auditors agreed with it.", "The auditors disagreed with it.", "disagreed"),
    ("The pump started and stopped.", "The pump started and did not stop.", "not"),
    ("The test, however, proves safety.", "The test, however, does not prove safety.", "not"),
    ("Mains that are not lined leak.", "Mains that are not lined do not leak.", "not"),
    ("The plan was ~~not~~ approved.", "The plan was not approved.", "not"),
    ("If it rains the well fills up.", "If it rains, the well does not fill up.", "not"),
    ("A seep is something we hear.", "A seep is not something we hear.", "not"),
    ("Pump A failed. Pump B ran dry.", "Pump A failed. Pump B never ran dry.", "never"),
    ("Der Rat genehmigte den Plan.", "Der Rat genehmigte den Plan nicht.", "nicht"),
    ("Der Rat genehmigte den Plan.", "Der Rat hat den Plan nicht genehmigt.", "nicht"),
    ("Der Verbrauch stieg.", "Der Verbrauch ist nicht gestiegen.", "nicht"),
    ("Der Verbrauch sank.", "Der Verbrauch ist nicht gesunken.", "nicht"),
    ("Die Preise fielen.", "Die Preise sind nicht gefallen.", "nicht"),
    ("Es wurden Mängel festgestellt.", "Es wurden keine Mängel festgestellt.", "keine"),
    ("Das Ventil wurde geprüft.", "Das Ventil wurde nie geprüft.", "nie"),
    ("Die Pumpe lief mit Öl.", "Die Pumpe lief ohne Öl.", "ohne"),
    ("Die Messung ist zuverlässig.", "Die Messung ist unzuverlässig.", "unzuverlässig"),
    ("Le conseil a approuvé le plan.", "Le conseil n'a pas approuvé le plan.", "pas"),
    ("El consejo aprobó el plan.", "El consejo no aprobó el plan.", "no"),
    ("El consejo ha visto el plan.", "El consejo no ha visto nunca el plan.", "no"),
    ("Il consiglio ha approvato il piano.", "Il consiglio non ha approvato il piano.", "non"),
    ("O conselho aprovou o plano.", "O conselho não aprovou o plano.", "não"),
    ("De raad steunt het plan.", "De raad steunt het plan niet.", "niet"),
]

ALIKE = [
    ("The plan is cheap and quick.", "The plan is not only cheap but also quick."),
    ("Pump 5 failed in May.", "Pump no. 5 failed in May."),
    ("Pump 5 failed in May.", "Pump No 5 failed in May."),
    ("At most 5 pumps failed.", "No more than 5 pumps failed."),
    ("More than 5 pumps failed.", "No fewer than 6 pumps failed."),
    ("Fees are due whether the well is used.", "Fees are due whether or not the well is used."),
    ("The pump runs with oil.", "The pump runs with or without oil."),
    ("The crews found no leaks.", "The crews did not find any leaks."),
    ("The crews did not find anything.", "The crews found nothing."),
    ("No pump failed.", "The pumps did not fail."),
    ("The valve was never tested.", "The valve was not tested."),
    ("The pump ran without oil.", "The pump ran with no oil."),
    ("The site lacks a fence.", "The site has no fence."),
    ("The tariff was unchanged.", "The tariff has not changed."),
    ("The alarm failed to sound.", "The alarm did not sound."),
    ("The water is not unsafe.", "The water is safe."),
    ("The crew was unable to dig the trench.", "The crew was incapable of digging the trench."),
    ("The board did not approve the plan.", "The board refused to approve the plan."),
    ("The board did not approve the plan.", "The board did not agree to approve the plan."),
    ("The board did not approve the plan.", "The board has yet to approve the plan."),
    ("The board did not approve the plan.", "The board rejected the plan."),
    ("The pump did not fail.", "It is not true that the pump failed."),
    ("The pump did not fail.", "There is no sign that the pump failed."),
    ("No valves were damaged.", "No pumps, pipes or valves were damaged."),
    ("It was not tested or repaired.", "It was neither tested nor repaired."),
    ("The water has no lead.", "The water is free of lead."),
    ("The water has no lead.", "The water is lead-free."),
    ("Some pumps failed.", "Not all pumps failed."),
    ("The board approved the plan.", "The board approved the plan, but did not fund it."),
    ("The board approved the plan.", "Although it did not meet, the board approved the plan."),
    ("The board approved the plan.", "The board approved the plan without debate."),
    ("The pump failed.", "The pump did not fail in May. The pump failed in June."),
    ("Demand rose in 2019.", "Demand did not rise in 2020."),
    ("The pump failed in May.", "The pump did not fail in June."),
    ("The pump starts.", "If the pump does not start, call the depot."),
    ("The pump did not start.", "Did the pump start?"),
    ("The monthly share ranged from 17 to 22.", "No monthly share was below 17 or above 22."),
    ("The gas is flammable.", "The gas is inflammable."),
    ("The port handles grain.", "The import handles grain."),
    ("The plan was approved.", "The plan was ~~not~~ approved."),
    ("The meeting began at noon.", "The meeting did not begin until noon."),
    ("Der Plan ist billig.", "Der Plan ist nicht nur billig, sondern auch gut."),
    ("Es gibt keine Mängel.", "Mängel gibt es nicht."),
    ("Der Rat genehmigte den Plan nicht.", "Der Rat hat den Plan nicht genehmigt."),
    ("Der Tarif ist unverändert.", "Der Tarif wurde nicht verändert."),
    ("Die Anlage hat keinen Zaun.", "Der Anlage fehlt ein Zaun."),
    ("Die Kosten stiegen stark.", "Die Unkosten stiegen stark."),
    ("A bomba falhou em maio.", "A bomba falhou no mês de maio."),
    ("The book treats pride.", "The book treats the sin of pride."),
    ("", "No."),
]


@pytest.mark.parametrize(("plain", "negated", "word"), OPPOSITES)
def test_a_negation_on_one_side_is_named(plain, negated, word):
    assert negation_between(negated, plain) == Negation(word, "claim")
    assert negation_between(plain, negated) == Negation(word, "evidence")
    assert negation_between(negated, negated) is None


@pytest.mark.parametrize(("one", "other"), ALIKE)
def test_texts_of_one_polarity_raise_nothing(one, other):
    assert negation_between(one, other) is None
    assert negation_between(other, one) is None


@pytest.mark.parametrize(
    "opening", ["The survey states that", "According to the survey,", "The survey says"]
)
def test_a_claim_is_aligned_with_its_sentence_in_a_paragraph(opening):
    passage = (
        "No crew was free in May. The loggers ran for a week, and night flow did not fall in "
        "Old Quay. It is not known why."
    )
    claim = f"{opening} night flow fell in Old Quay."
    assert negation_between(claim, passage) == Negation("not", "evidence")
    assert negation_between(claim.replace("fell", "did not fall"), passage) is None


def test_a_german_claim_is_aligned_past_its_reporting_clause():
    passage = "Die Zähler sind alt. Der Verbrauch ist z. B. im Hafen nicht gestiegen."
    claim = "Die Studie stellt fest, dass der Verbrauch im Hafen stieg."
    assert negation_between(claim, passage) == Negation("nicht", "evidence")


def test_a_negation_that_moved_to_another_subject_is_noticed():
    evidence = "The north pump failed. The south pump did not fail."
    assert negation_between("The south pump failed.", evidence) == Negation("not", "evidence")
    assert negation_between("The north pump failed.", evidence) is None


def test_a_text_with_very_many_negations_is_still_compared():
    evidence = "It is not so. " * 5_000 + "The board did not approve the plan."
    assert negation_between("The board approved the plan.", evidence) == Negation("not", "evidence")
