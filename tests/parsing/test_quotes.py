import pytest

from anchorpress.parsing.quotes import may_hold_quotes, quoted_phrases


def phrases(text):
    return [text[slice(*quoted.span)] for quoted in quoted_phrases(text)]


@pytest.mark.parametrize(
    "marks",
    [
        *("“x”", '"x"', "‘x’", "'x'", "„x“", "‚x‘", "»x«", "«x»", "‹x›", "›x‹", "「x」", "„x”"),
        *("« x »", "«\u202fx\u202f»", "«\u00a0x»", "‹ x ›", "”x”", "»x»", "’x’", "＂x＂"),
        *('“x"', '"x”', '„x"', "“x“", "”x“", "‘x'", "'x’", "“x'", "«x”", "“ x ”", '" x "'),
        *("``x''", "''x''", "‘‘x’’", ",,x''"),
    ],
)
@pytest.mark.parametrize("sentence", ["{}", "He said {}.", "So ({}), and {} too", "It—{}—ends"])
def test_each_kind_of_mark_encloses_its_words(marks, sentence):
    text = sentence.replace("{}", marks.replace("x", "the pump is dry"))
    assert may_hold_quotes(text)
    assert phrases(text) == ["the pump is dry"] * sentence.count("{}")


@pytest.mark.parametrize(
    "text",
    [
        "The crews' view and the men’s view don't differ.",
        'A 6" pipe and an 8” pipe, each 5\'10" long.',
        "It lies at 51°30'26\" N and 0°7'39\" W.",
        "In the '90s and ‘80s the crews' pay rose.",
        "Rock 'n' roll, 'tis said, got 'em.",
        "It cost 1'000'000 francs.",
        "L'eau qu'il boit n'est pas d'ici.",
        "Gibt's Andreas' Bericht?",
        "\ufffc's value and the U.S.'s share.",
        "Home » Reports » 2025",
        "Home › Reports › 2025",
        "If a « b, stop.",
        'Empty "" and "…" marks.',
        'הדו"ח של צה"ל',
        'A stray" mark.',
    ],
)
def test_other_signs_are_no_quotation_marks(text):
    assert phrases(text) == []


@pytest.mark.parametrize("text", ["No marks.", "The crews' view isn't ours.", "L’eau d’ici."])
def test_an_apostrophe_alone_does_not_pass(text):
    assert not may_hold_quotes(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("“He said ‘no way’ twice” and 'left'.", ["He said ‘no way’ twice", "left"]),
        ("\"'No' was all\", she said.", ["'No' was all"]),
        ("‘He said ‘no’’ then.", ["He said ‘no’"]),
        ('"He said "no way" twice" then.', ['He said "no way" twice']),
        ("„Er sagte ‚nein‘ dazu“ und „ging“.", ["Er sagte ‚nein‘ dazu", "ging"]),
        ("Il dit :« l'« eau » manque ».", ["l'« eau » manque"]),
        ('L\'"eau pure" manque.', ["eau pure"]),
        ("'The crews' view isn't ours', he said.", ["The crews' view isn't ours"]),
        ("'The old pumps' were the crews' worry.", ["The old pumps"]),
        ("'Old pumps' and 'new pumps' differ.", ["Old pumps", "new pumps"]),
        ('"A 6" pipe burst" in May.', ['A 6" pipe burst']),
        ('"Built in 2019" stands on the 6" pipe.', ["Built in 2019"]),
        ("He said '90 per cent failed'.", ["90 per cent failed"]),
        ("He said 'the '90s were dry'.", ["the '90s were dry"]),
        ('He said "[t]he end…" and "…went on".', ["[t]he end…", "…went on"]),
        ('He said:"it is dry,"and left.', ["it is dry,"]),
        ('The "wet"/"dry" split.', ["wet", "dry"]),
        ('He said "\ufffc is dry".', ["\ufffc is dry"]),
        ('他说“水泵坏了”和"阀门没坏"。', ["水泵坏了", "阀门没坏"]),
        ("그는 '펌프가 고장났다'고 말했다.", ["펌프가 고장났다"]),
        ("He said, “the pump is dry. It is ‘old’.", ["the pump is dry. It is ‘old’."]),
        ("« La pompe est à sec.", ["La pompe est à sec."]),
        ("He wrote: ‘the pump is dry.", ["the pump is dry."]),
        ("The 'old pump is dry.", []),
        ("He met ‘Ali at the well.", []),
    ],
)
def test_marks_are_paired(text, expected):
    assert phrases(text) == expected


ROLES = {
    "quotation": [
        "The mains are “in poor repair”.",
        "The report says “not safe”.",
        "The report says “The pumps failed”.",
        "The survey reports “Heavy losses in May”.",
        "It describes the mains as “wholly inadequate”.",
        "He called it “a waste of water”.",
        "The verdict: “not safe”.",
        "“Not yet,” she said.",
        "He said, “Thank You All”.",
        "According to the report, “Losses rose in May”.",
        "According to the report “The losses were high”.",
        "In the report “losses rose in May”.",
        "The report “found heavy losses”.",
        "Under section 3, “owners pay for repairs”.",
        "According to section 3, “Owners pay for all repairs”.",
        "The sign warns of it with “DO NOT DRINK”.",
        "He used the words “beyond all repair”.",
        "Er sagte: „Keine Gefahr“.",
        "Die Studie nennt „erhebliche Mängel“.",
        "Das ist ein Zeichen von „Mangel an Personal“.",
        "Im Bericht heißt es: „Die Pumpen sind alt“.",
        "Le maire parle d'« une perte énorme ».",
        "他说：“水泵坏了”。",
        "報告は「ポンプは五月に二度停止した」とする。",
    ],
    "term": [
        "He said “no”.",
        "It is “non-revenue”.",
        "The “night flow” rose.",
        "It says that the “night flow” rose.",
        "The so-called “minimum night flow” rose.",
        "The term “minimum night flow” is old.",
        "It is known as “minimum night flow”.",
        "A method called “step by step testing” helps.",
        "The terms “real water loss”, “apparent water loss” and “total water loss” differ.",
        "Der sogenannte „nicht abgerechnete Verbrauch“ stieg.",
        "Der Begriff „nicht abgerechneter Verbrauch“ ist alt.",
        "Das wird „nicht abgerechneter Verbrauch“ genannt.",
        "Der „stille Verlust“ stieg.",
        "这是“漏损率”的定义。",
        "いわゆる「夜間の最小流量の測定」である。",
    ],
    "title": [
        "See “Water Losses in the Old Town”.",
        "It states in “Water Losses in Towns” that it rose.",
        "A paper titled “Why pumps are failing” appeared.",
        "The report “Water for the town” appeared.",
        "The reports “Water for the town” and “Pipes of the past” appeared.",
        "See section 3, “Costs of repair”.",
        "The “Water for the town” report appeared.",
        "Siehe Kapitel 2 „Kosten der Reparatur“.",
        "Die Studie „Wasser im Wandel“ erschien.",
        "Der Jahresbericht „Wasser im Wandel“ erschien.",
        "Die „Wasser im Wandel“-Studie erschien.",
        "见《城市供水管网漏损报告》。",
    ],
}


@pytest.mark.parametrize(
    ("role", "text"), [(role, text) for role, texts in ROLES.items() for text in texts]
)
def test_the_role_follows_from_the_words_and_their_setting(role, text):
    assert {quoted.role for quoted in quoted_phrases(text)} == {role}


def test_a_cue_does_not_reach_the_next_quotation():
    text = "The so-called “night flow” rose, and “the mains are old”."
    assert [quoted.role for quoted in quoted_phrases(text)] == ["term", "quotation"]


def test_words_that_are_being_defined_are_a_term():
    (phrase,) = quoted_phrases("“Value for money” means economy and efficiency.")
    assert phrase.role == "term"
