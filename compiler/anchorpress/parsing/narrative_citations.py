"""Find the words covered by a citation that is its sentence's subject: "Moor (2021) found…"."""

from collections.abc import Callable
from itertools import takewhile

from msgspec.structs import replace

from anchorpress.model.prose import Block, Inline, Marker, Prose, Span, inline_text, rewrite
from anchorpress.parsing.sentences import first_sentence, wrap_cited_words


def wrap_with_subjects(prose: Prose, name_of: Callable[[str], str]) -> Prose:
    """As `wrap_cited_words`. But a marker that would cover only its work's name, which `name_of`
    gives by label, moves to the end of the sentence, unless another marker covers those words."""

    def extended(block: Block) -> Block:
        done: list[Inline] = []
        pending = list(reversed(block.inlines))
        while pending:
            piece = pending.pop()
            name = done[-1] if done else None
            if isinstance(piece, Marker) and isinstance(name, Span) and covers_only_name(name):
                free = list(
                    takewhile(lambda p: not isinstance(p, Span | Marker), reversed(pending))
                )
                predicate, rest = first_sentence(free)
                if any(map(str.isalnum, inline_text(tuple(predicate)))):
                    done[-1] = Span(name.markers, (*name.inlines, *predicate))
                    pending[len(pending) - len(free) :] = reversed(rest)
            done.append(piece)
        return replace(block, inlines=tuple(done))

    def covers_only_name(span: Span) -> bool:
        name = name_of(span.markers[0])
        return len(span.markers) == 1 and bool(name) and inline_text(span.inlines).strip() == name

    return rewrite(wrap_cited_words(prose), extended)
