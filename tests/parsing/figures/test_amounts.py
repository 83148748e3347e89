"""Amounts in digits and in words. `helpers.figure_readings` explains the notation."""

from fractions import Fraction

import pytest

from anchorpress.parsing.figures.reading import read_figures
from anchorpress.parsing.figures.spelling import respelled

from helpers.figure_readings import reading

SEPARATORS = [
    ("en", "1,234.5 and 3,264,000", "1234.5 3264000"),
    ("de", "1.234,5 und 3.264.000", "1234.5 3264000"),
    ("en", "1,234 or 1.234", "1234 1.234"),
    ("de", "1,234 oder 1.234", "1.234 1234"),
    ("en", "74,5 or 3.264.000 or 0,125 or 1234,567", "74.5 3264000 0.125 1234.567"),
    ("de", "3.5 oder 1,234,567 oder 0.125", "3.5 1234567 0.125"),
    ("fr", "1 234,5 et 1\u202f234 et 3\u00a0264\u00a0000", "1234.5 1234 3264000"),
    ("en", "3 264 000 litres, 328\u2009500 litres", "3264000 328500"),
    ("de-CH", "1'234.50 und 1’234 und 1.234 und 1,234", "1234.5 1234 1.234 1.234"),
    ("es-MX", "1,234", "1234"),
    ("es", "1,234", "1.234"),
    ("pl", "1,234 i 1 234,5", "1.234 1234.5"),
    ("en-IN", "12,34,567", "1234567"),
    ("en", "p = .5 or 3·5", "0.5 3.5"),
    ("en", "1,2,3 and 1.5,2.5", "1 2 3 1.5 2.5"),
    ("en", "10,20,30", "10 20 30"),
    ("en", "in 2025 300 pumps", "@2025 300"),
    ("en", "in 2025\u00a0300 pumps", "@2025 300"),
    ("en", "12 500-litre tanks", "12 500"),
    ("en", "12 345 67 | 12  345", "12 345 67 12 345"),
    ("ar", "١٢٣٫٥ و ٤٥٪", "123.5 45%"),
    ("hi", "१२३", "123"),
    ("ja", "約３万人、1億2000万円、５０％", "30000 120000000JPY 50%"),
    ("no such language", "1,234.5%", "1234.5%"),
    ("en", "1.2e6, 3 × 10⁸, 10⁻³, 3·10^4, 5E-2", "1200000 300000000 0.001 30000 0.05"),
    ("en", "61¹² pumps", "61"),
    ("en", "1e99999 " + "9" * 5000, ""),
]
WORDS = [
    ("en", "twenty-three, two hundred and six, a dozen, a million", "23 206 12 1000000"),
    ("en", "three million two hundred thousand and five", "3200005"),
    ("en", "nineteen hundred; two dozen; half a dozen", "1900 24 6"),
    ("en", "between two hundred and three hundred", "200 300"),
    ("en", "between one thousand and two thousand", "1000 2000"),
    ("en", "two three-year terms, twenty and five", "2 3 20 5"),
    ("en", "one and a half; two and a half billion; half a million", "1.5 2500000000 500000"),
    ("en", "2 and a half years; a year and a half; zero point five", "2.5 ?50% 0.5"),
    ("en", "a quarter of a million; three point five percent", "250000 3.5%"),
    ("en", "tenfold, three times, 3-fold, 10x, a 5-year plan, 15km, n=42", "10 3 3 10 5 15 42"),
    ("en", "the 21st pump, 1920x1080", "21 1920|@1920 1080|@1080"),
    ("en", "hundreds of pumps, millions, several thousand, a few hundred, tens of thousands", ""),
    ("en", "often tense; someone; network; weight", ""),
    ("de", "dreiundzwanzig, zwölf, zweihundertsechs, eine Million", "23 12 206 1000000"),
    ("de", "zwo\u0308lf, drei\u00adund\u00adzwanzig", "12 23"),
    ("de", "dreihundertvierundzwanzigtausendfünfhundert", "324500"),
    ("de", "anderthalb, zweieinhalb Milliarden, eine halbe Million", "1.5 2500000000 500000"),
    ("de", "hundert Pumpen, ein Dutzend, zwei Mio.", "100 12 2000000"),
    ("de", "dreimal, fünfjährige, im 19. Jahrhundert", "3 5 19 ?100"),
    ("de", "drei und zwanzig", "3 20"),
    ("de", "Tausende, mehrere hundert, Millionen, Achtung, Zweifel, Einsatz", ""),
    ("fr", "quatre-vingt-dix-sept, soixante et onze, deux cent mille", "97 71 200000"),
    ("fr", "vingt et un pour cent, 3 milliards d'euros", "21% 3000000000EUR"),
    ("es", "treinta y dos, doscientos seis, tres mil millones", "32 206 3000000000"),
    ("es", "3 mil millones de euros, un millón y medio", "3000000000EUR 1500000"),
    ("it", "ventitré, duecentomila, ventotto per cento, 3 miliardi", "23 200000 28% 3000000000"),
    ("pt", "vinte e três, duzentos e seis, 2 bilhões", "23 206 2000000000"),
    ("nl", "tweeëntwintig, driehonderd, anderhalf miljoen, 5 procent", "22 300 1500000 5%"),
]
WEAK = [
    ("en", "one pump, both, twice, doubled, the third, a single pair", "?1 ?2 ?2 ?2 ?3 ?1 ?2"),
    ("en", "halved; none; a decade; in June; the twenty-first", "?0.5|50% ?0 ?10 ?@-6 ?21"),
    ("en", "one percent, one million, one dollar, zero percent", "1% 1000000 1USD 0%"),
    ("en", "zero-shot, a two-way street", "?0 ?2"),
    ("de", "eine Mio. €, ein EUR-Konto", "1000000EUR ?1EUR"),
    ("de", "eine Pumpe, ein Prozent, beide, außer Acht", "?1 1% ?2 ?8"),
]
MAGNITUDES = [
    ("en", "3 thousand, 5k, 5M, 2mn, 2 bn", "3000 5000 5000000 2000000 2000000000"),
    ("en", "3 billion, 1.5 trillion, 540B parameters", "3000000000 1500000000000 540000000000"),
    ("en", "5 lakh, 2 crore, a 3-million-litre tank", "500000 20000000 3000000"),
    ("en", "5 m, 5m², 5 m/s, 5mm, 300 K", "5 5 5 5 300"),
    ("en", "$5m, 5m people, 5m long", "5000000USD 5000000 5000000|5"),
    ("de", "3 Tsd., 3,3 Mio., 2 Mrd., 1 Billion", "3000 3300000 2000000000 1000000000000"),
    ("en", "3,3 Millionen, 74,5 Prozent", "3300000 74.5%"),
]
SHARES = [
    ("en", "5%, 5 %, 5 per cent, 5 percent, 5 pct, 5‰, 5 per mille", "5% 5% 5% 5% 5% 0.5% 0.5%"),
    ("de", "5 v. H., 15-prozentig, zehnprozentige, 5%ige", "5% 15% 10% 5%"),
    ("en", "3 percentage points, 3pp, 25 basis points, half a percent", "3pp 3pp 0.25pp 0.5%"),
    ("de", "3 Prozentpunkte", "3pp"),
    ("en", "a fifth of it, two-thirds, half of it, three quarters of them", "20% 66.67% 50% 75%"),
    ("en", "a third were dry; a fifth failed; by a quarter", "33.33% 20% 25%"),
    ("de", "vier Fünfteln, die Hälfte, ein Drittel, ein knappes Viertel", "80% 50% 33.33% ?1 25%"),
    ("en", "¾, 3/4, 1½, 2 1/2, ¾ mile, 38/61", "75%|0.75 75%|0.75 1.5 2.5 0.75 38 61"),
    ("en", "¹⁄4 inch, ³⁄₈ inch, 1⁄₄ inch, ¹/4 inch, 1¹⁄₂ inch", "0.25 0.375 0.25 0.25 1.5"),
    ("en", "three quarters of an hour, half an hour, half-life", "?0.75 ?0.5 ?0.5"),
    ("en", "the third quarter, first half, a third party, a fifth leak", "?3 ?1 ?5"),
    ("en", "the last three quarters; once a quarter; £5 a quarter", "3 ?1 5GBP"),
    ("en", "A third, independent reader cut it by a third, quickly.", "?3 33.33%|-33.33%"),
    ("en", "a second in May and a third in June", "?2 ?@-5 ?3 ?@-6"),
    ("de", "in der ersten Hälfte, im letzten Drittel", "?1"),
    ("en", "one in five, one litre in five, nine out of ten, 1 in 4", "20% 20% 90% 25%"),
    ("en", "one in a hundred, a one-in-five chance", "1% 20%"),
    ("en", "38 of the 61, 3 out of 4, two in ten minutes", "38 61 3 4 2 10"),
    ("de", "jeder fünfte Liter, neun von zehn, jeden zweiten Tag", "20% 90% ?2"),
    ("fr", "deux tiers, la moitié, un sur cinq", "66.67% 50% 20%"),
    ("es", "la mitad, un tercio, uno de cada cinco", "50% 33.33% 20%"),
]
MONEY = [
    ("en", "$5, US$5, €5, EUR 5, £5, CHF 5, ¥5, USD5", "5USD 5USD 5EUR 5EUR 5GBP 5CHF 5CNY 5USD"),
    ("en", "5 dollars, 5 million euros, 42 cents, 50p", "5USD 5000000EUR 0.42USD 0.5GBP"),
    ("en", "5 pounds", "5GBP|5"),
    ("de", "1,85 €, 12,– €, Fr. 12.–, 3 Mio. Euro", "1.85EUR 12EUR 12CHF 3000000EUR"),
    ("de", "450 TEUR, 3 M€", "450000EUR 3000000EUR"),
    ("en", "$3.2 bn, US$ 1.2 million", "3200000000USD 1200000USD"),
    ("en", "in 2025 $5m", "@2025 5000000USD"),
    ("en", "$5 and $10, or $5-$10", "5USD 10USD 5USD 10USD"),
]
SIGNS = [
    ("en", "−3, -3, –3, minus 3, +3, ±3, +/-3", "-3 -3 -3 -3 3 3 3"),
    ("en", "-$3, $-3, (-3%)", "-3USD -3USD -3%"),
    ("en", "- 3 pumps\n12-19, 12 - 19, 12%-19%", "3 12 19 12 19 12% 19%"),
    ("en", "profit (3.2), share (12%)", "3.2|-3.2 12%"),
    ("en", "fell by 3%, down 4%, a loss of about £5m", "3%|-3% 4%|-4% 5000000GBP|-5000000GBP"),
    ("en", "a 3% decline; rose by 4%; fell to 5%", "3%|-3% 4% 5%"),
    ("de", "sank der Wert um 3 %; um 4 % gesunken; stieg um 5 %", "3%|-3% 4%|-4% 5%"),
]
RANGES = [
    ("en", "12–19%; 12 to 19%; 12 ± 3%", "12% 19% 12% 19% 12%|12 3%"),
    ("en", "between 3 and 5 million", "3000000 5000000"),
    ("en", "two to three million", "2000000 3000000"),
    ("de", "17 bis 33 Prozent; von 12 auf 9 Prozent", "17% 33% 12% 9%"),
    ("en", "$3–5m", "3000000USD 5000000USD"),
    ("en", "$3–$5m", "3000000USD 5000000USD"),
    ("en", "from 500 to 2 million", "500|500000000 2000000"),
    ("en", "from 5 to 3 million", "5000000|5 3000000"),
    ("en", "500,000 to 2 million", "500000 2000000"),
    ("en", "12, 15 and 19%", "12%|12 15%|15 19%"),
    ("en", "from 12% in 2019 to 19%", "12% @2019 19%"),
    ("en", "-3 to -5%", "-3% -5%"),
]
MARKUP = [
    ("en", "~~15~~ 16 pumps, ~~about 3 million~~", "16"),
    ("en", r"$n = 42$, $5\%$, $3 \times 10^{8}$, $1{,}234$", "42 5% 300000000 1234"),
    ("en", r"$\alpha \le 0.05$, $2x + 1$, $\sum_{i=1}^{9} x_2$", "0.05"),
    ("en", "3 | million | 12 | 345", "3 12 345"),
    ("en", "\ufffc\ufffc 12 \ufffc million", "12"),
]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [*SEPARATORS, *WORDS, *WEAK, *MAGNITUDES, *SHARES, *MONEY, *SIGNS, *RANGES, *MARKUP],
    ids=lambda value: value[:40],
)
def test_values(language, text, expected):
    assert reading(text, language) == expected


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("3,300,000", 1),
        ("3.30", Fraction(1, 100)),
        ("3 million", 10**6),
        ("three million", 10**6),
        ("3.3 million", 10**5),
        ("two hundred", 100),
        ("two hundred and six", 1),
        ("1.2e6", 10**5),
        ("42 cents", Fraction(1, 100)),
        ("a fifth", None),
        ("one in five", None),
    ],
)
def test_the_step_is_the_worth_of_the_last_digit(text, step):
    (figure,) = read_figures(text, "en")
    assert figure.values[0].step == step


@pytest.mark.parametrize(
    ("text", "written", "unit"),
    [
        ("about -$3.3 million a year", "-$3.3 million", "a"),
        ("more than 15 per cent", "15 per cent", ""),
        ("over  a million  Litres", "a million", "litres"),
        ("a bolt of 1¹⁄₂ inch", "1¹⁄₂", "inch"),
        ("some 15km", "15", "km"),
        ("İ 12 m³", "12", "m³"),
        (r"so $x \approx 3 \times 10^{8}$.", r"3 \times 10^{8}", ""),
        ("lost one litre in five", "one litre in five", ""),
    ],
)
def test_the_span_has_the_affixes_but_no_qualifier_or_unit(text, written, unit):
    (figure,) = read_figures(text, "en")
    assert (text[slice(*figure.span)], figure.unit) == (written, unit)


@pytest.mark.parametrize("text", ["10²/4", "5 m²⁄4", "5 m³/24 h", "10⁻³⁄2", "in 2020.¹/2"])
def test_a_power_or_a_mark_before_a_slash_starts_no_fraction(text):
    assert respelled(text)[0] == text.replace("⁄", "/")


def test_a_ratio_keeps_its_two_numbers():
    (figure,) = read_figures("nine out of ten", "en")
    assert [part.value for part in figure.parts] == [9, 10]
    assert figure.in_words


def test_a_dollar_sign_may_be_any_dollar():
    plain, canadian = (figure.values[0].currency for figure in read_figures("$5, C$5", "en"))
    assert plain > canadian == {"CAD"}
