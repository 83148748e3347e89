"""Marks nest, overlap and continue without changing the text."""

from anchorpress.emit.site.render.marks import Mark, Marks, marked


def test_the_longer_mark_stays_whole_around_a_shorter():
    marks = [Mark(2, 4, "i", "a"), Mark(0, 6, "b", "a")]
    assert marked("ab12<d", marks) == "<b a>ab<i a>12</i>&lt;d</b>"


def test_a_mark_that_outlasts_another_is_continued():
    marks = [Mark(0, 3, "b", "a"), Mark(2, 5, "i", "first", "later")]
    assert marked("abcdef", marks) == "<b a>ab<i first>c</i></b><i later>de</i>f"


def test_offsets_count_code_points():
    assert marked("🙂𝔸 12", [Mark(3, 5, "b", "a")]) == "🙂𝔸 <b a>12</b>"


def test_a_mark_goes_on_in_the_next_piece():
    marks = Marks("3 million m³", [Mark(0, 12, "b", "first", "later")])
    assert marks.within("3 ") == "<b first>3 </b>"
    assert marks.within("million m") == "<b later>million m</b>"
    assert marks.around("³", "<sup>3</sup>") == "<b later><sup>3</sup></b>"
