"""Through random edits, a verdict stays with its own sentence or with none.

The build and the review page each follow verdicts. Here both face an oracle that knows which
sentence is which, and each other. A verdict's comment names the sentence that it was given on.
Set ANCHORPRESS_SEEDS, as in `100:160`, to try other reports.
"""

import os
import random
from collections import Counter, defaultdict
from typing import NamedTuple

import msgspec

from anchorpress.model.places import Place, Places
from anchorpress.model.verdicts import VERDICT_WORDS
from anchorpress.project.review_records import to_record
from anchorpress.project.review_state import ReviewState

from helpers.edited_reports import Report, Sentence
from helpers.reviewing import PASS, export, judge, kept, records_in, review_url
from helpers.vaults import bundle_of, make_edition, nodes_of

SEEDS = range(*map(int, os.environ.get("ANCHORPRESS_SEEDS", "0:6").split(":")))
JUDGE = """given => {
  const { pairs, work } = anchorpressReview;
  for (const pair of pairs.filter(({ id }) => id in given)) {
    work.judge(pair, given[pair.id][0]);
    work.comment(pair, given[pair.id][1], false);
  }
}"""
STATES = """() => {
  const { pairs, work } = anchorpressReview;
  return Object.fromEntries(pairs.map((pair) => {
    const entry = work.entryOf(pair);
    return [pair.id, [work.stateOf(pair), entry ? [[entry.verdict, entry.comment]] : []]];
  }));
}"""


class Outcome(NamedTuple):
    """For one pair of the edited reports."""

    report: Report
    sentence: Sentence
    given: list | None  # the verdict and the comment that it had before the edits
    build: list  # its state, and the verdicts with their comments that it has now
    page: list
    published: list  # those verdicts in the bundle, each with its binding


class Trial(NamedTuple):
    outcomes: list[Outcome]
    signed: dict[str, tuple[str, str]]  # by each chapter that was signed off, its text then and now
    statuses: dict[str, str]
    changed: set[str]  # the notes with N-CHANGED
    places: list[tuple[Place, Place]]  # as exported, and as the build has them


def pairs_of(report, edition):
    for chapter, sentences in report.chapters.items():
        for sentence, marker in zip(sentences, edition.parts(chapter), strict=True):
            for number in sentence.cites:
                yield f"{marker.id}<-{report.assertions[number]}", sentence, number


def verdicts_for(report, edition):
    """Every other report is passed whole. The rest get all kinds of verdict, and have gaps."""
    choose = random.Random(report.seed).choice
    words = [PASS] if report.seed % 2 else [*VERDICT_WORDS, None]
    for pair, sentence, number in pairs_of(report, edition):
        if verdict := choose(words):
            yield pair, [verdict, f"{sentence.name}:{number}"]


def pages_of(reports, site, page):
    for chapter in (name for report in reports for name in report.chapters):
        page.goto(review_url(site, chapter.removeprefix("40_output/")))
        yield page


def state_in_build(state, name):
    pair = state.follower.pairs[name]
    given = state.given(pair)
    found = [[each.record.verdict, each.record.comment] for each in given]
    if given:
        return ["judged" if given[0].verdict.binding == "bound" else "changed", found]
    return ["unclear" if name in state.unplaced else "open", found]


def bodies(reports):
    return {
        name: repr([(sentence.words, sentence.row, sentence.cites) for sentence in sentences])
        for report in reports
        for name, sentences in report.chapters.items()
    }


def run_trial(vault, page, folder):
    reports = [Report(seed) for seed in SEEDS]
    for report in reports:
        report.write(vault)
    site, edition = vault.build("--no-computations"), make_edition(vault.root)
    given = dict(item for report in reports for item in verdicts_for(report, edition))
    lines = []
    for _ in pages_of(reports, site, page):
        page.evaluate(JUDGE, given)
        lines += records_in(export(page, folder))
    judge(vault, lines, "--apply")
    pairs = {pair.id: pair for pair in edition.pairs()}
    places = Places(pairs.values())
    compared = [(msgspec.convert(r["place"], Place), places.of(pairs[r["id"]])) for r in lines]
    signed = {
        n: old for n, old in bodies(reports).items() if "verification" in vault.read(f"{n}.md")
    }

    for report in reports:
        report.edit(2 + report.seed % 7)
        report.write(vault)
    site, edition = vault.build("--no-computations"), make_edition(vault.root)
    on_pages = {}
    for _ in pages_of(reports, site, page):
        on_pages |= page.evaluate(STATES)
    state = ReviewState(
        edition.nodes, [to_record(r, "batch", n) for n, r in enumerate(kept(vault))]
    )
    bundle, published = bundle_of(site), defaultdict(list)
    for edge in bundle["edges"]:
        for verdict in edge.get("verdicts", ()):
            published[f"{edge['from']}<-{edge['to']}"].append(
                [verdict["verdict"], verdict["binding"]]
            )
    by_comment = {own[1]: own for own in given.values()}
    outcomes = [
        Outcome(
            report,
            sentence,
            by_comment.get(f"{sentence.name}:{number}"),
            state_in_build(state, pair),
            on_pages[pair],
            published[pair],
        )
        for report in reports
        for pair, sentence, number in pairs_of(report, edition)
    ]
    renamed, now = {k: v for r in reports for k, v in r.renamed.items()}, bodies(reports)
    return Trial(
        outcomes,
        {renamed.get(n, n): (old, now[renamed.get(n, n)]) for n, old in signed.items()},
        {name: node.get("status") for name, node in nodes_of(site).items()},
        {f["path"].removesuffix(".md") for f in bundle["findings"] if f["code"] == "N-CHANGED"},
        compared,
    )


def never_on_another_sentence(trial):
    for outcome in trial.outcomes:
        assert outcome.build[1] in ([], [outcome.given]), outcome
        assert outcome.page[1] in ([], [outcome.given]), outcome


def page_and_build_agree(trial):
    for outcome in trial.outcomes:
        # A page that has found a moved sentence no longer doubts what is new in its old chapter.
        settled = outcome.given is None and (outcome.page[0], outcome.build[0]) == (
            "open",
            "unclear",
        )
        assert outcome.page == outcome.build or settled, outcome
        state, found = outcome.build
        binding = "bound" if state == "judged" else "changed"
        assert outcome.published == [[verdict, binding] for verdict, _ in found], outcome
    assert all(exported == own for exported, own in trial.places)


def untouched_or_moved_sentences_keep_theirs(trial):
    for outcome in trial.outcomes:
        report, sentence = outcome.report, outcome.sentence
        is_single = not report.twins(sentence) and "twin" not in sentence.edits
        if outcome.given and is_single and sentence.edits <= {"move", "spared"}:
            assert outcome.build == ["judged", [outcome.given]], outcome


def plain_rewordings_are_followed(trial):
    plain = [o for o in trial.outcomes if o.given and o.report.is_plainly_reworded(o.sentence)]
    assert plain
    for outcome in plain:
        assert outcome.build == ["changed", [outcome.given]], outcome


def all_else_lowers_the_chapter(trial):
    assert trial.signed
    for chapter, (then, now) in trial.signed.items():
        lowered = chapter in trial.changed and trial.statuses[chapter] != "verified"
        assert lowered == (then != now), chapter
    for outcome in trial.outcomes:
        chapter = outcome.report.chapter_of(outcome.sentence)
        if (
            outcome.given
            and outcome.build[0] != "judged"
            and outcome.report.stayed(outcome.sentence)
        ):
            assert chapter in trial.changed and trial.statuses[chapter] != "verified", outcome


def test_verdicts_follow_their_sentences_through_random_edits(vault, visit, tmp_path):
    trial = run_trial(vault, visit(review_url(vault.build("--no-computations"))), tmp_path)
    states = Counter(outcome.build[0] for outcome in trial.outcomes)
    assert states.keys() == {"judged", "changed", "unclear", "open"}
    never_on_another_sentence(trial)
    page_and_build_agree(trial)
    untouched_or_moved_sentences_keep_theirs(trial)
    plain_rewordings_are_followed(trial)
    all_else_lowers_the_chapter(trial)
