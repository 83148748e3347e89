"""The measurement counts a statement only if its own evidence is found."""

from benchmarks.measure_find import COPIES, measure


def test_a_statement_in_other_words_is_a_miss(vault):
    path, words = (
        "20_distillates/documents/meter-log.md",
        "Use fell on both sites once they had meters",
    )
    before = measure(vault.root, COPIES)
    vault.edit(path, words, "Otters swim past herons")
    after = measure(vault.root, COPIES)
    assert (before["statements"], after["statements"]) == (3, 3)
    assert (after["first"], after["found"]) == (before["first"] - 1, before["found"] - 1)
