"""The rules on figures, quoted words and negations, which hold in every format."""

from anchorpress.checks.rule import AnyRule
from anchorpress.model import traces

FIGURE = AnyRule(
    code=traces.FIGURE,
    summary="A figure is not in the evidence beneath it.",
    why="""Each figure in a footnoted sentence, an assertion or a statement is compared by value
    with the evidence at the foot of its chains. It must stand there, or be an honest rounding of a
    value there. That a statement or an assertion repeats it is not enough. It is a query: the note,
    and all that rests on it, stay at the lowest status. A person's pass on that pair closes it, and
    so does a waiver, whose `text` is the figure.""",
    fix="Correct the figure, or cite the evidence that holds it.",
    raises_queries=True,
)
QUOTE = AnyRule(
    code=traces.QUOTE,
    summary="Words in quotation marks are not in the evidence beneath them.",
    why="""They must stand in the evidence at the foot of the chains. Typesetting may differ, and
    `[…]` and `[an insertion]` are allowed, but no other word, digit or sign. A single term or a
    title in quotation marks is not compared. It is a query, like W-FIGURE, and a waiver's `text`
    is the quotation.""",
    fix="Use the source's words, or take the quotation marks away.",
    raises_queries=True,
)
NEGATION = AnyRule(
    code=traces.NEGATION,
    summary="Two linked texts say nearly the same, but for a negation.",
    why="""A dropped or added "not" reverses a claim and leaves its other words alone. This compares
    words and not meanings, so it lowers no status.""",
    fix="Read both texts, and correct the upper one if they disagree.",
)
UNCITED = AnyRule(
    code=traces.UNCITED,
    summary="A figure has no footnote, and none of its chapter's evidence holds it.",
    why="""A figure that no marker covers is compared with all the evidence that its chapter cites,
    since a summary or a table often repeats what is footnoted elsewhere. It lowers no status.""",
    fix="Give its sentence a footnote. In a table, one marker on the caption covers every cell.",
)
RULES = (FIGURE, QUOTE, NEGATION, UNCITED)
