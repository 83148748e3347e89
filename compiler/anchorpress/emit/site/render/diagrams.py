"""Mark the authors' Mermaid fences for the browser to draw, and find what holds one."""

from html import escape

from anchorpress.emit.interface_text import Text
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Prose
from anchorpress.support.caching import cached

FOLDER = "assets/diagrams"
SCRIPT, STYLE = f"{FOLDER}/diagrams.js", f"{FOLDER}/diagrams.css"
_ELEMENT = "ap-diagram"


def is_diagram(block: Block) -> bool:
    return block.kind == "code" and block.info.lower() == "mermaid"


def is_own_text(node: Node) -> bool:
    """In a source's text a fence stays code, since it may be the very thing under audit."""
    return node.kind not in ("source", "passage", "quotation")


def diagram_html(code_html: str, text: Text) -> str:
    """Until it is drawn, and wherever it cannot be, this is the diagram's text under a label."""
    return f'<{_ELEMENT} data-label="{escape(text("diagram.text"))}">{code_html}</{_ELEMENT}>'


def shows_diagram(html: str) -> bool:
    return f"<{_ELEMENT} " in html


@cached
def has_diagram(edition: Edition) -> bool:
    for node in edition.nodes.values():
        if node.prose and is_own_text(node) and _holds_diagram(node.prose):
            return True
        if node.sections and any(_holds_diagram(section.prose) for section in node.sections):
            return True
        if node.posit and _holds_diagram(node.posit.rationale + node.posit.question):
            return True
    return _holds_diagram(edition.about.description)


def _holds_diagram(prose: Prose) -> bool:
    return any(_holds_diagram(b.children) if b.children else is_diagram(b) for b in prose)
