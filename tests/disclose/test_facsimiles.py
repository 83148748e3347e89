"""A site has a snip only of words that it shows, and an original only if that shows no more."""

import io
import json
import re

import pytest
from PIL import Image
from pypdf import PdfWriter
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFString

from anchorpress.originals import worker
from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.pipeline import compile_vault
from anchorpress.project.options import BuildOptions
from anchorpress.support.caching import Memo

from helpers.facsimiles import (
    CITED,
    FIRST_PAGE,
    GUIDE,
    LOG,
    NOTE,
    SECOND_PAGE,
    originals_in,
    remove_originals,
    snips_in,
    with_originals,
)
from helpers.leaks import found_in, marker
from helpers.pdfs import Text, pdf_of
from helpers.vaults import files_of, nodes_of, run

SOURCE, PUBLICATION = f"{NOTE}.md", "20_distillates/publications/guide.md"
FULL = "sources: full\n"


def notes(vault, code):
    findings = compile_vault(vault.root, BuildOptions()).findings
    return [finding.message for finding in findings if finding.code == code]


def of_log(site):
    return [name for name in snips_in(site) if name.startswith(NOTE)]


def withdraw(vault, name):
    vault.write(
        "takedowns.yml", f"- id: {name}\n  by: Officer\n  date: 2026-03-01\n  reason: Gone\n"
    )


def confidential(vault):
    vault.edit(SOURCE, "confidential: false", "confidential: true")


def confidential_distillate(vault):
    vault.edit("20_distillates/documents/meter-log.md", "status:", "confidential: true\nstatus:")


def released(vault):
    confidential(vault)
    vault.append("anchorpress.yml", "release: [20_distillates/documents/meter-log]\n")


def restricted(vault):
    vault.append("anchorpress.yml", "audiences: {board: The board}\n")
    vault.edit(SOURCE, "channel:", "audience: [board]\nchannel:")


def unpublished(vault):
    vault.edit(SOURCE, "channel:", "publish: false\nchannel:")


def withdrawn(vault):
    withdraw(vault, NOTE)


def undisclosed(vault):
    vault.append("anchorpress.yml", f"disclose: {{{NOTE}: none}}\n")


PRIVACIES = [
    confidential,
    confidential_distillate,
    released,
    restricted,
    unpublished,
    withdrawn,
    undisclosed,
]


def test_by_default_there_is_no_facsimile(vault):
    with_originals(vault).write("anchorpress.yml", FULL)
    assert snips_in(site := vault.build()) == originals_in(site) == {}


@pytest.mark.parametrize(("level", "count"), [("none", 0), ("cited", 3), ("full", 3)])
def test_each_shown_piece_has_a_snip_for_each_of_its_pages(vault, level, count):
    site = with_originals(vault, settings=f"sources: {level}").build()
    assert [len(pictures) for pictures in snips_in(site).values()] == [1, 2, 1][:count]
    assert originals_in(site) == {}
    run("verify", site, "--vault", vault.root, expect=0)


def test_a_passage_that_differs_has_none(vault):
    with_originals(vault).edit(SOURCE, "14 leaks", "41 leaks")
    assert of_log(vault.build()) == CITED[:1]


def test_a_passage_that_no_assertion_uses_has_none(vault):
    statement = f"- The gatehouse has the log. [[{NOTE}#^a3]] ^s3\n\n## Open"
    with_originals(vault).edit("20_distillates/documents/meter-log.md", "\n## Open", statement)
    run("locate", vault.root, "--apply", expect=0)
    assert of_log(vault.build("--draft")) == CITED
    assert len(list((vault.root / "checks").rglob("*.png"))) == 4


@pytest.mark.parametrize("at_hand", [True, False])
@pytest.mark.parametrize("privacy", PRIVACIES)
def test_a_private_source_gives_neither_though_snips_were_kept(vault, privacy, at_hand):
    with_originals(vault, "files", FULL)
    run("locate", vault.root, "--apply", expect=0)
    privacy(vault)
    if not at_hand:
        remove_originals(vault)
    site = vault.build("--draft")
    assert list(snips_in(site)) == ["20_distillates/publications/guide#^s1/quotation/1"]
    assert originals_in(site) == {}


@pytest.mark.parametrize("privacy", PRIVACIES)
def test_no_snip_of_a_private_source_is_kept(vault, privacy):
    run("locate", with_originals(vault).root, "--apply", expect=0)
    privacy(vault)
    run("locate", vault.root, "--apply", "--path", "20_distillates/publications", expect=0)
    assert [file.parent.name for file in vault.root.rglob("*.png")] == ["guide.snips"]
    run("locate", vault.root, "--apply", expect=0)
    assert [file.parent.name for file in vault.root.rglob("*.png")] == ["guide.snips"]


def test_a_confidential_quotation_has_none(vault):
    with_originals(vault).edit(PUBLICATION, "status:", "confidential: true\nstatus:")
    assert list(snips_in(vault.build())) == CITED


def test_its_own_audience_sees_a_restricted_source(vault):
    restricted(with_originals(vault, "files", FULL))
    site = vault.build("--draft", "--audience", "board")
    assert of_log(site) == CITED and len(originals_in(site)) == 1


def test_one_withdrawn_passage_costs_its_snip_and_the_file(vault):
    withdraw(with_originals(vault, "files", FULL), CITED[1])
    site = vault.build("--draft")
    assert (of_log(site), originals_in(site)) == (CITED[:1], {})
    assert "withdrawn" in notes(vault, "N-WITHHELD")[0]


def test_a_hidden_passage_loses_only_its_snip_and_the_author_is_told(vault):
    def black_box(canvas):
        canvas.rect(100, 708, 60, 14, fill=1)

    with_originals(vault).write(LOG, pdf_of([*FIRST_PAGE, black_box], SECOND_PAGE))
    assert of_log(site := vault.build()) == CITED[1:]
    assert nodes_of(site)[CITED[0]]["original"]["outcome"] == "found"
    assert "the page does not show all of its letters" in notes(vault, "N-FACSIMILE")[0]
    assert found_in(site, ["N-FACSIMILE"]) == {}


@pytest.fixture
def jobs(monkeypatch):
    """The passages of each cutting job."""
    asked, run_job = [], worker.run_job

    def watched(job, content, *arguments, **limits):
        if job.__name__ == "cut_snips":
            asked.append(arguments[0])
        return run_job(job, content, *arguments, **limits)

    monkeypatch.setattr(worker, "run_job", watched)
    return asked


def test_a_page_that_stops_the_worker_costs_only_its_own_snips(vault, monkeypatch):
    run_job = worker.run_job

    def failing(job, content, *arguments, **limits):
        if job.__name__ == "cut_snips" and any(r.page == 2 for p in arguments[0] for r in p):
            raise UnreadableOriginalError("takes too long to read", "")
        return run_job(job, content, *arguments, **limits)

    monkeypatch.setattr(worker, "run_job", failing)
    assert of_log(with_originals(vault).build()) == CITED[:1]
    assert "could not be drawn" in notes(vault, "N-FACSIMILE")[0]


def test_an_unchanged_passage_is_not_cut_again_and_a_check_cuts_none(vault, jobs):
    with_originals(vault).findings()
    assert jobs == []
    compile_vault(vault.root, BuildOptions(), memo := Memo())
    jobs.clear()
    vault.edit(SOURCE, " on the south site. ^a1", " ^a1")
    warm = compile_vault(vault.root, BuildOptions(), memo).edition
    assert list(map(len, jobs)) == [1]
    assert warm.files == compile_vault(vault.root, BuildOptions()).edition.files


def test_a_whole_original_is_published_and_opens_at_its_page(vault):
    site = with_originals(vault, "files", FULL).build(
        "--zip", zipped := vault.site.parent / "s.zip"
    )
    ((path, content),) = originals_in(site).items()
    assert content == (vault.root / LOG).read_bytes()
    assert nodes_of(site)[CITED[1]]["original"]["url"] == f"files/originals/{path}#page=1"
    run("verify", zipped, "--vault", vault.root, expect=0)


def test_a_source_that_is_only_cited_keeps_its_original(vault):
    assert originals_in(with_originals(vault, "files").build()) == {}


def changed(change, **options):
    def make(secret):
        writer = PdfWriter(io.BytesIO(pdf_of(FIRST_PAGE, SECOND_PAGE)), **options)
        change(writer, secret)
        writer.write(file := io.BytesIO())
        return file.getvalue()

    return make


def drawn(draw):
    return lambda secret: pdf_of(FIRST_PAGE, [*SECOND_PAGE, lambda canvas: draw(canvas, secret)])


def script(canvas, secret):
    action = {"S": PDFName("JavaScript"), "JS": PDFString(secret)}
    canvas.setCatalogEntry("OpenAction", PDFDictionary(action))


def photograph(canvas, _):
    canvas.drawInlineImage(Image.effect_noise((40, 40), 60), 60, 300, 200, 200)


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (drawn(lambda canvas, secret: Text(secret, top=300)(canvas)), "holds words"),
        (drawn(lambda c, secret: Text(secret, top=300, invisible=True)(c)), "holds words"),
        (drawn(lambda canvas, secret: canvas.textAnnotation(secret)), "has comments"),
        (drawn(lambda c, secret: c.acroForm.textfield(value=secret)), "form fields"),
        (drawn(photograph), "more pictures"),
        (changed(lambda pdf, secret: pdf.add_attachment("a", secret.encode())), "attached files"),
        (drawn(script), "scripts"),
        (changed(lambda pdf, _: pdf.pages[1].rotate(360), incremental=True), "earlier revisions"),
    ],
)
def test_an_original_that_holds_more_is_withheld_with_the_reason(vault, make, why):
    with_originals(vault, "files", FULL).write(LOG, make(secret := marker("beside")))
    assert originals_in(site := vault.build()) == found_in(site, [secret]) == {}
    assert why in notes(vault, "N-WITHHELD")[0]


@pytest.mark.parametrize("shares", ["path", "content", "publication"])
def test_an_original_that_a_private_note_shares_is_withheld(vault, shares):
    with_originals(vault, "files", FULL)
    other = {"path": LOG, "content": "00_sources/other.pdf", "publication": GUIDE}[shares]
    vault.write(other, (vault.root / LOG).read_bytes())
    if shares == "publication":
        vault.edit(PUBLICATION, "status:", "confidential: true\nstatus:")
    else:
        head = vault.read(SOURCE).partition("# Meter")[0].replace(LOG, other)
        head = head.replace("confidential: false", "confidential: true")
        vault.write("10_markdown/documents/crews.md", f"{head}# Crews\n\nNames. ^b1\n")
    assert originals_in(vault.build()) == {}
    assert "belongs to a withheld text too" in notes(vault, "N-WITHHELD")[0]


def test_a_page_of_html_is_published_as_text(vault):
    body = vault.read(SOURCE).partition("# Meter log")[2]
    blocks = [line.strip("# ").partition(" ^")[0] for line in body.split("\n") if line]
    page = "<h1>Meter log</h1>" + "".join(f"<p>{block}</p>" for block in blocks)
    with_originals(vault, "files", FULL).write("00_sources/meter-log.html", page)
    vault.edit(SOURCE, "meter-log.pdf", "meter-log.html")
    (path,) = originals_in(site := vault.build())
    assert path.endswith("/meter-log.txt")
    assert nodes_of(site)[CITED[0]]["original"]["url"] == f"files/originals/{path}"


def test_a_later_site_compares_with_one_that_has_facsimiles(vault, tmp_path):
    earlier = with_originals(vault, "files", FULL).build().rename(tmp_path / "earlier")
    confidential(vault)
    site = vault.build("--since", earlier)
    assert of_log(site) == [] and originals_in(site) == {}
    gone = [path.rpartition("/")[2] for path in files_of(earlier).keys() - files_of(site).keys()]
    assert found_in(site, [name for name in gone if name.endswith(".png")]) == {}
    run("verify", site, "--vault", vault.root, "--since", earlier, expect=0)


def test_facsimiles_change_no_pair(vault):
    def sides():
        page = (vault.build() / "chapters/01-findings.review.html").read_text("utf-8")
        sheet = json.loads(re.search(r"data-sheet[^>]*>(.*?)</script>", page, re.DOTALL)[1])
        return sheet["sides"], sheet["whole_chapter"]

    with_originals(vault, "none", FULL)
    plain = sides()
    with_originals(vault, "files", FULL)
    assert sides() == plain


def test_a_broken_original_gives_one_note(vault):
    with_originals(vault, "files", FULL).write(LOG, "broken")
    output = run("build", vault.root, "-o", vault.site, expect=0).output
    assert re.findall(r" note (N-[A-Z]+)", output) == ["N-UNREADABLE"]
    assert originals_in(vault.site) == {}
