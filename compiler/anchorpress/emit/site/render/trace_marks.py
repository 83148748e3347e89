"""Mark a chapter's figures and quoted phrases. The card's script reads these attributes."""

from collections.abc import Iterable
from html import escape

from anchorpress.emit.interface_text import Text
from anchorpress.emit.site.render.marked_prose import can_be_cut
from anchorpress.emit.site.render.marks import Mark
from anchorpress.emit.site.render.occurrences import Occurrences
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Inline, inline_text
from anchorpress.model.traces import Trace


class TraceMarks:
    def __init__(self, text: Text, occurrences: Occurrences) -> None:
        self._text, self._occurrences = text, occurrences

    def of(
        self, markers: list[Node], traces: Iterable[tuple[Trace, bool]], inlines: tuple[Inline, ...]
    ) -> list[Mark]:
        """`traces` are in the words `inlines`, each with whether it is a quoted phrase."""
        words = inline_text(inlines).strip()
        literal = all(map(can_be_cut, inlines))
        marks = []
        for trace, quoted in traces:
            if not trace.span:
                continue
            outcome = f'class="ap-trace" data-outcome="{trace.outcome}"'
            outcome += f' data-explained="{trace.explained}"' if trace.explained else ""
            outcome += " data-quote" * quoted
            own = self._evidence(markers, trace, quoted)
            # The elements do not spell out a power, or a quotation that began in another sentence.
            if not literal or words[slice(*trace.span)] != trace.text:
                own += f' data-words="{escape(trace.text)}"'
            marks.append(Mark(*trace.span, "span", outcome + own, f"{outcome} data-continued"))
        return marks

    def _evidence(self, markers: list[Node], trace: Trace, quoted: bool) -> str:
        if trace.outcome == "missing" and not trace.explained:
            return f' data-told="{escape(self._text("trace.missing"))}"'
        if not trace.occurrences:
            return ""
        places, rounded = trace.occurrences, ""
        if trace.outcome == "rounded":  # only the value that the card names is lit
            rounded = f' data-from="{escape(places[0].text)}"'
            places = tuple(each for each in places if each.text == places[0].text)
        numbers = self._occurrences.add(markers, places, quoted=quoted)
        return f' data-in="{" ".join(map(str, numbers))}"{rounded}'
