"""What counts as a citation in Markdown and in LaTeX, and how the sentence then reads."""

import pytest

from anchorpress.project.options import BuildOptions

from helpers.dossier import BIBLIOGRAPHY
from helpers.vaults import make_edition


def read(drafts, text, ending):
    """A new draft's text, and its citations."""
    drafts.write(f"content/drafts/new.{ending}", text)
    edition = make_edition(drafts.root, BuildOptions(draft=True))
    return edition["content/drafts/new"].text, edition.parts("content/drafts/new")


@pytest.mark.parametrize(
    ("typed", "reads", "keys"),
    [
        ("It rose [@gauge_2021].", "It rose.", ["gauge_2021"]),
        ("It rose\n[@a_1;\n@b_2, p. 4].", "It rose.", ["a_1", "b_2"]),
        ("As @gauge_2021 found.", "As Tide Gauge Office (2021) found.", ["gauge_2021"]),
        ("The office -@gauge_2021.", "The office (2021).", ["gauge_2021"]),
        ("The office [-@gauge_2021].", "The office.", ["gauge_2021"]),
        ("So [@{odd.key.}], @doe:2020.", "So, @doe:2020.", ["odd.key.", "doe:2020"]),
        ("*So [@_a_b_]* it is.", "So it is.", ["_a_b_"]),
        ("| a |\n|---|\n| b [@x] |", "a\nb", ["x"]),
        ("[the study by @x](https://example.org)", "the study by @x", ["x"]),
        ("Write to office@example.org [or a@b.org].", None, []),
        ("See https://example.org/@office now.", None, []),
        ("`[@x]` and \\@y <!-- [@z] -->", "[@x] and @y", []),
        ("```\n@decorator\n```\n\n    @indented", "@decorator\n@indented", []),
        (r"So \(t_a = 2\,s_b\) and $a*b*c$ cost $5 or $6.", None, []),
    ],
)
def test_pandoc(drafts, typed, reads, keys):
    text, citations = read(drafts, typed, "md")
    assert (text, [citation.handle for citation in citations]) == (reads or typed, keys)


@pytest.mark.parametrize(
    ("typed", "reads", "keys"),
    [
        (r"It rose~\citep[p.~4]{a_1, b_2}.", "It rose.", ["a_1", "b_2"]),
        (r"As \citet*{gauge_2021} found.", "As Tide Gauge Office (2021) found.", ["gauge_2021"]),
        ("So \\autocites[1]{a}[2]{b} and \\Parencite\n{c,% d\n e}.", "So and.", list("abce")),
        ("So 5\\% \\cite{a} % \\cite{b}\nmore.", "So 5% more.", ["a"]),
        ("A\\\\% \\cite{b}\nB", "A B", []),
        (r"Type \verb|\cite{a}|.", r"Type \cite{a}.", []),
        ("\\begin{verbatim}\n\\cite{a} 5%\n\\end{verbatim}", "\\cite{a} 5%", []),
        ("A\\begin{comment}\\cite{a}\\end{comment}\\todo{x\n\ny}.", "A.", []),
        (r"A\iffalse \ifx\a\b x\fi \cite{a}\else B\fi.", "AB.", []),
        (r"\newcommand{\own}[1]{\cite{#1}}\newcommand\me[1]{}A\me{x}\nocite{*}.", "A.", []),
        (r"M\"uller \href{https://example.org/%20}{wrote} on \today.", "Müller wrote on .", []),
        ("\\usepackage{x}\\begin{document}A $x_1$.\\end{document}B", "A $x_1$.", []),
        (r"\begin{figure}\includegraphics{a}\caption{B \cite{c}}\end{figure}", "B", ["c"]),
        (r"\begin{itemize}\item A\item B \cite{c}\end{itemize}", "• A\n• B", ["c"]),
    ],
)
def test_latex(drafts, typed, reads, keys):
    text, citations = read(drafts, typed, "tex")
    assert (text, [citation.handle for citation in citations]) == (reads, keys)


@pytest.mark.parametrize(
    ("ending", "typed"),
    [
        ("md", "One.\nTwo [but see @a, p. 4;\n@b].\n"),
        ("tex", "% One\nTwo \\cite[but see][p. 4]{a}\n\\cite{b}."),
    ],
)
def test_a_citation_keeps_its_line_and_what_qualifies_it(drafts, ending, typed):
    first, second = read(drafts, typed, ending)[1]
    assert (first.text, first.fact("prefix"), first.fact("locator")) == ("Two", "but see", "p. 4")
    assert second.facts == ()
    unknown = [f for f in drafts.findings() if f["code"] == "dossier-unknown-citekey"]
    assert [(f["line"], f["severity"]) for f in unknown] == [(2, "error"), (3, "error")]
    drafts.build(expect=1)


def test_a_key_that_is_listed_and_not_cited_is_checked_too(drafts):
    drafts.write("content/drafts/new.tex", r"\nocite{gauge_2012}")
    assert "Did you mean gauge_2021?" in {finding["fix"] for finding in drafts.findings()}


def test_only_a_generated_list_of_references_is_dropped(drafts):
    assert read(drafts, "A.\n\n## References\n\n[1] B. `b_1`", "md")[0] == "A."
    assert "My own" in read(drafts, "A.\n\n## References\n\nMy own words.", "md")[0]


def test_bibtex_as_exporters_write_it(drafts):
    drafts.append(
        BIBLIOGRAPHY,
        r"""@string{notes = "Coastal Notes"}
@ARTICLE{Odd21, TITLE = "A {CO$_2$} rise of 5% & more", journal = notes, date = {2021-03-01},
  author = {van der M{\"u}hle, A. and B. Example and others}, doi = {10.1/a\_b}}""",
    )
    assert read(drafts, "@Odd21", "md")[0] == "van der Mühle et al. (2021)"
    record = make_edition(drafts.root)["references/Odd21"].source.record
    assert (record["title"], record["container-title"], record["DOI"]) == (
        "A CO$_2$ rise of 5% & more",
        "Coastal Notes",
        "10.1/a_b",
    )


@pytest.mark.parametrize(
    ("typed", "ending", "covered"),
    [
        ("So. @gauge_2021 saw *4.2 m*, e.g. here. We did not.", "md", ["% saw 4.2 m, e.g. here"]),
        (r"\citet{gauge_2021} saw it", "tex", ["% saw it"]),
        ("@gauge_2021 saw it. It rose [@silt_2023].", "md", ["% saw it", "It rose"]),
        ("@gauge_2021 saw it, but it fell [@silt_2023].", "md", ["%", "saw it, but it fell"]),
        ("Unlike @gauge_2021, we saw it.", "md", ["Unlike %"]),
    ],
)
def test_a_citation_that_opens_a_sentence_covers_it(drafts, typed, ending, covered):
    _, citations = read(drafts, typed, ending)
    assert [c.text.replace("Tide Gauge Office (2021)", "%") for c in citations] == covered
