"""An edition made without a reader, with every state and shape that the graph allows."""

from dataclasses import replace

from anchorpress.disclose.sentences import sentences_in
from anchorpress.formats.vault.link.statuses import VOCABULARY
from anchorpress.model.edition import About, Branding, Edition
from anchorpress.model.findings import Finding, Waived
from anchorpress.model.nodes import (
    Computation,
    DataPreview,
    Fact,
    Node,
    Posit,
    Privacy,
    Relation,
    Section,
    Source,
    Takedown,
)
from anchorpress.model.prose import (
    STRONG,
    Block,
    Flag,
    Image,
    Link,
    Marker,
    Mention,
    Run,
    Span,
    paragraph,
    plain_text,
)
from anchorpress.model.statuses import Reason, StatusInfo
from anchorpress.model.verdicts import Verdict

HOSTILE = """<script>alert(1)</script> "q" & <root> @@content@@ {{ 7*7 }} [x](javascript:y) *z*"""
VALIDATED = StatusInfo(
    "validated", checked=(("validation", "2026-01-05"), ("machine-review", "2026-01-07"))
)
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>'


def note(kind, slug, title, **fields):
    return Node(id=slug, kind=kind, owner=slug, slug=slug, title=title, **fields)


def part(kind, parent, local, text=None, **fields):
    prose = fields.pop("prose", paragraph(text or ""))
    text = plain_text(prose) or None
    return Node(
        id=f"{parent}#{local}",
        kind=kind,
        owner=parent,
        part_of=parent,
        text=text,
        prose=prose,
        **fields,
    )


def assertion(slug, title, *rests_on, status_info=VALIDATED, **fields):
    return note(
        "assertion", slug, title, text=title, rests_on=rests_on, status_info=status_info, **fields
    )


def chapter(slug, title, markers, extra=(), **fields):
    """A chapter with a paragraph for each marker."""
    prose = [
        Block("paragraph", ("Some context. ", Span((m.id,), (m.text,)), Marker(m.id)))
        for m in markers
    ]
    return [note("chapter", slug, title, prose=(*prose, *extra), **fields), *markers]


def citation(parent, number, text, *rests_on, **fields):
    return part("citation", parent, f"c-{number}", text, number=number, rests_on=rests_on, **fields)


def edition_of(nodes, **changes):
    blank = Edition(
        nodes={node.id: node for node in nodes},
        vocabulary=VOCABULARY,
        verdicts={},
        about=About("Harbour report", paragraph("About the harbour."), "en", None, Branding()),
        chapters=tuple(node.id for node in nodes if node.kind == "chapter"),
        chapters_left_out=0,
        min_status=None,
        audience=None,
        draft=False,
        computations_run=True,
        date="2026-01-09",
        findings=(),
        waivers=(),
        images={},
        files={},
        previews={},
    )
    edition = replace(blank, **changes)
    return replace(
        edition, sentences={c: sentences_in(edition[c], edition) for c in edition.chapters}
    )


def _sources():
    def row(*cells):
        return Block("row", children=tuple(Block("cell", (cell,)) for cell in cells))

    cited = [
        Block("paragraph", ("The quay is ", Run("sound", STRONG), "."), anchor="p1"),
        Block("table", children=(row("Berth", "Depth"), row("North", "7 m")), anchor="p2"),
        Block("item", (HOSTILE,), anchor="p3"),
    ]
    whole = (
        Block("heading", ("Findings",), level=2),
        *cited[:2],
        Block("list", children=(cited[2],)),
        Block("callout", children=paragraph("Mind the tide."), info="warning"),
        Block("code", ("depth < 7",), info="python"),
        Block("withdrawn", anchor="p4"),
    )
    record = {"title": "Quay survey", "URL": "https://example.org/quay"}
    gone = Privacy(takedown=Takedown("the harbour master", "2026-01-08", "It was wrong."))
    return [
        note(
            "source",
            "survey",
            "Quay survey",
            prose=whole,
            source=Source(
                type="document", record=record, level="full", blocks=4, anchored_blocks=4
            ),
        ),
        *(part("passage", "survey", f"^{b.anchor}", prose=(b,)) for b in cited),
        part("passage", "survey", "^p4", withheld="withdrawn", privacy=gone),
        note(
            "source",
            "tides",
            "Tide tables",
            source=Source(type="data", record={"title": HOSTILE}, dataset="files/tides.csv"),
            sections=(Section("summary", "", paragraph("High water twice a day.")),),
            facts=(Fact("fetched", "2026-01-02"),),
        ),
        part("computation", "tides", "run", "2", computation=Computation("count.py", "failed")),
    ]


def _claims():
    beneath = ["survey#^p1", "survey#^p2", "survey#^p3", "survey#^p1", "survey#^p4", "tides#run"]
    statements = [
        part("statement", "notes", f"^s{n}", f"Statement {n}.", rests_on=(lower,))
        for n, lower in enumerate(beneath, 1)
    ]
    lowered = StatusInfo("grounded", "verified", reasons=(Reason("dead-anchor", "gone#^x"),))
    contested = StatusInfo("contested")
    return [
        note(
            "distillate",
            "notes",
            "Notes on the quay",
            status_info=VALIDATED,
            relations=(Relation("distils", "survey"), Relation("superseded-by", "newer")),
        ),
        *statements,
        note("distillate", "newer", "Newer notes", status_info=VALIDATED),
        assertion("long", "The quay will last", *(statement.id for statement in statements)),
        assertion("broken", HOSTILE, "gone#^x", "withheld-1", status_info=lowered),
        Node(id="gone#^x", kind="missing", owner="broken"),
        Node(id="withheld-1", kind="statement", owner="broken", withheld="restricted"),
        assertion(
            "deep",
            "The berth is deep",
            "notes#^s2",
            status_info=contested,
            relations=(Relation("contests", "shallow"), Relation("refines", "long", "By berth.")),
        ),
        assertion("shallow", "The berth is shallow", "notes#^s1", status_info=contested),
        note("term", "berth", "Berth", text=HOSTILE, prose=paragraph(HOSTILE)),
        note(
            "topic",
            "quays",
            "Quays",
            sections=(Section("lead", "", _links("long", "The quay will last")),),
        ),
    ]


def _links(target, title=None, **how):
    return (Block("paragraph", (Link(target, title or target, name=target, **how),)),)


def every_state(**changes):
    reasoning = Posit(
        (Block("paragraph", ("It follows from ", Mention(1, ("long",)), ".")),),
        paragraph("How long is long?"),
    )
    markers = [
        citation("one", 1, "The quay will last.", "long"),
        citation("one", 2, HOSTILE, "broken"),
        citation("one", 3, "The berth is deep.", "deep"),
        citation("one", 4, "Tides matter.", "tides", status_info=StatusInfo("grounded")),
        citation("one", 5, "The quay is sound.", "survey#^p1"),
        citation("one", 6, "As said elsewhere.", "zwei"),
        citation("one", 7, "Nothing is under this.", "nowhere"),
        part("posit", "one", "c-8", "So we should build.", number=8, posit=reasoning),
    ]
    extra = (
        *_links("survey#^p1", embed=True),
        Block("paragraph", (Flag("inferred", "a guess"), Image("map.svg", "A map"))),
    )
    nodes = [
        *chapter("one", "The quay", markers, extra, status_info=StatusInfo("grounded")),
        Node(id="nowhere", kind="missing", owner="one"),
        *chapter("zwei", "Der Kai", [citation("zwei", 1, "Er hält.", "long")], lang="de-AT"),
        *_claims(),
        *_sources(),
    ]
    finding = Finding("E-ANCHOR", "error", HOSTILE, 3, "An anchor is dead.", "Mend it.")
    values = {
        "verdicts": {
            "one#c-1<-long": (Verdict("fully supports", "bound", HOSTILE, "person", "2026-01-08"),),
            "one#c-3<-deep": (Verdict("fully supports", "changed", None, "machine", None),),
            "notes#^s4": (Verdict("overreaches", "bound", "a test model", "machine", None),),
        },
        "findings": (finding,),
        "waivers": (Waived("E-ANCHOR", HOSTILE, (finding,)),),
        "images": {"map.svg": "files/map.svg"},
        "files": {"files/map.svg": PICTURE, "files/tides.csv": b"tide\nhigh\n"},
        "previews": {"tides": DataPreview(("tide",), ((HOSTILE,),), 1)},
    }
    return edition_of(nodes, **values | changes)


def write(outputs, folder):
    """Write a site's outputs, and empty files for those of other emitters that pages link to."""
    files = {output.path: output.render() for output in outputs}
    others = [path.removesuffix("md") + "json" for path in files if path.endswith(".evidence.md")]
    others += ["bundle/provenance.json", "bundle/provenance.schema.json", "SHA256SUMS"]
    for path, content in (dict.fromkeys(others, b"") | files).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder
