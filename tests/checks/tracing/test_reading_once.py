"""A piece of evidence is read once, however many statements rest on it, and once in a build."""

from anchorpress.checks.tracing import evidence
from anchorpress.checks.tracing.negation import comparison, negation_between

from helpers.tracing import add_chain, cited, outcomes


def calls_of(monkeypatch, module, name):
    calls, function = [], getattr(module, name)

    def counted(text, *others, **named):
        calls.append(text)
        return function(text, *others, **named)

    monkeypatch.setattr(module, name, counted)
    return calls


def test_a_build_reads_the_figures_of_a_passage_once(vault, monkeypatch):
    passage = "The tank held 412 litres."
    add_chain(vault, "It held 412 litres.", passage, statement="It held 412 litres.")
    read = calls_of(monkeypatch, evidence, "read_figures")
    assert outcomes(cited(vault).figures) == [("412", "found")]
    assert read.count(passage) == 1


def test_a_long_passage_is_cut_into_clauses_once(monkeypatch):
    passage = " ".join(f"The valve of tank {n} did not close." for n in range(100, 200))
    passage += " The northern pump did not start in the winter."
    cut = calls_of(monkeypatch, comparison, "clauses_of")
    for number in range(20):
        claim = f"The northern pump did start in the winter. It has {number} parts."
        assert negation_between(claim, passage).word == "not"
    assert len(cut) == 101 + 2 * 20
