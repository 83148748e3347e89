"""Digits that are no figure, or may be none. `helpers.figure_readings` explains the notation."""

import pytest

from helpers.figure_readings import reading

NO_FIGURES = [
    "GPT-4, GPT-3.5, gpt-3.5-turbo-0301, W3C, CO2, COVID-19, B2B, H₂O, TEI P5, 3D, 24/7, 5G",
    "ISO 9001:2015, RFC 2119, Windows 10 and 11, Llama 2, Boeing 737, Route 66, Studio 54",
    "v2, v2.1, 1.2.3, Python 3.11, version 2.0, CC BY 4.0",
    "Section 12, section 4.2, Table 1, Sections 3 and 4, Tables 1, 2 and 5, pp. 12–14, No. 5, #7",
    "Chapter Three, phase two, Article 6(1)(a), Figure 2b, Regulation 2016/679",
    "It must (1) read and (2) write.",
    "1. Read\n2) Write",
    "It fell [3], [3, 4], [5–7], [^3].¹² It fell.12 The end",
    "m³, m3, km2, x^2, pass@1, run_2",
    "https://example.org/2025/12?p=3, a1@example.org, doi:10.1000/182, 10.18653/v1/2023.acl-1.5",
    "ISBN 978-3-16-148410-0, arXiv:2305.14627, 2305.14627v2, 2025-06-06-log.csv, 192.168.100.200",
    "+44 20 7946 0958, (555) 123-4567, 555-123-4567, 030 1234567",
    "c726eb5, 3fa85f64, 123e4567-e89b-12d3-a456-426614174000, 0x1F",
]
CASES = [
    ("de", "§ 12 Abs. 3, Kapitel 3, S. 12–14, Nr. 5, Tabellen 1 und 2", ""),
    ("en", "PROV-O 1.1 and Falcon 9 flew; the Big Four", "?1.1 ?9 ?4"),
    ("en", "Heathside 12; Millbrook 18.1%; Old Quay 328500", "?12 18.1% 328500"),
    ("en", "In Millbrook 12 pumps failed. Only 3 ran. Exactly 4 leaked.", "12 3 4"),
    ("en", "Millbrook had 12 leaks, Heathside 9 and Old Quay 4.", "12 9 4"),
    ("en", "In Table 1, 12 failed. See Table 2 and 30 pumps.", "12 30"),
    ("en", "In Table 1 300 pumps fail", "300"),
    ("en", "Read the table 3 times. Give each section 12 pumps.", "3 12"),
    ("en", "line 9, level 3, 10 Downing Street, agent 007", "?9 ?3 ?10 ?7"),
    ("en", "Model (3), Lexis 0.47, the works it cites12,13,18", "?3 0.47"),
    ("en", "W3C Recommendation 30 April 2013", "@2013-4-30"),
    ("en", "95% CI 1.2–3.4, Marrowfen 32.1", "95% 1.2 3.4 32.1"),
    ("en", "4.2 Results", "?4.2"),
    ("en", "Vicuna-13B, top-5, assertions (18) and more", "?13000000000 5 18"),
    ("de", "Danach ersetzte das Werk 12 Pumpen, und Marrowfen 3 neue Rohre.", "12 3"),
    ("de", "Damals betrug die Zahl der Lecks 61.", "61"),
    ("de", "Pro Seite 12 Fehler, in Halle 3 keine", "12 ?3 ?0"),
]


@pytest.mark.parametrize("text", NO_FIGURES)
def test_no_figure(text):
    assert reading(text) == ""


@pytest.mark.parametrize(("language", "text", "expected"), CASES)
def test_figures_beside_names(language, text, expected):
    assert reading(text, language) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("assertion 18, chapter 7, total 101", "18 7 101"),
        ("page 4, line 9, GPT-4", "4 9"),
        ("Millbrook,12,345\nHeathside 12 345", "12 345 12 345"),
        ("[3, 4] {'n': 1_000}", "3 4 1000"),
    ],
)
def test_label_words_hide_nothing_in_a_programs_output(text, expected):
    assert reading(text, output=True) == expected


def test_a_program_may_not_follow_the_language_of_its_note():
    assert reading("1.234", "de", output=True) == "1234|1.234"
