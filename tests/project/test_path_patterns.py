"""A pattern without wildcards can be looked up, with the result that matching it would give."""

from itertools import product

from anchorpress.project.path_patterns import literal_name, matches, names_for

LITERAL = ["a", "a/", "./a/b", "a\\b.md", "[[a/b]]", "ab", "a/b/c", "b"]
PATHS = ["", "a", "a/b.md", "a/bc.md", "a/b/c.md", "ab.md", "b/a.md"]


def test_looking_up_agrees_with_matching():
    for pattern, path in product(LITERAL, PATHS):
        assert (literal_name(pattern) in names_for(path)) == matches(pattern, path), (pattern, path)


def test_a_pattern_with_wildcards_has_no_name():
    assert {literal_name(pattern) for pattern in ("a/*", "a/?", "a/[bc]")} == {None}
