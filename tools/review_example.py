"""Make the example vault's review records anew, with the product's own commands.

The verdicts are fiction, like the rest of that vault. Run this after editing what they bind.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

VAULT = Path(__file__).parents[1] / "example_vault"
MODEL = {"reviewer": "Fictional model", "reviewer_kind": "machine"}
AUDITOR = {"reviewer": "Fictional auditor", "reviewer_kind": "person"}
# All that the first chapter rests on.
DISTILLATES = (
    "20_distillates/data/district-volumes-2025",
    "20_distillates/documents/board-resolution-water-loss",
    "20_distillates/documents/leak-survey-2025",
    "20_distillates/publications/guide-to-water-balances",
)
ASSERTIONS = (
    "30_assertions/a-fifth-of-supply-went-unbilled",
    "30_assertions/inlet-meters-were-accurate",
    "30_assertions/loss-percentages-move-with-demand",
    "30_assertions/non-revenue-water-has-three-parts",
    "30_assertions/old-quay-has-the-highest-unbilled-share",
    "30_assertions/the-board-target-is-15-percent",
    "30_assertions/the-loss-ran-all-year",
)
OBJECTION = {
    "verdict": "partially supports",
    "comment": "The laboratory does advise this. That the board should follow its advice is the"
    " authors’ own judgement, and should be marked as a posit.",
    "publish_comment": True,
}

Record = dict[str, object]


def anchorpress(*arguments: object) -> str:
    command = [sys.executable, "-m", "anchorpress", "review", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def passes(scope: str, notes: tuple[str, ...]) -> list[Record]:
    prompts = map(
        json.loads, anchorpress("emit", VAULT, "--scope", scope, "--out", "-").splitlines()
    )
    return [prompt | {"verdict": "fully supports"} for prompt in prompts if prompt["note"] in notes]


def book(answers: list[Record], reviewer: dict[str, str], date: str) -> None:
    kept = ("id", "prompt_hash", "prompt", *OBJECTION)
    lines = ({key: answer[key] for key in kept if key in answer} | reviewer for answer in answers)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "verdicts.jsonl"
        file.write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")
        flags = ("--verdicts", file, "--date", date, "--apply", "--computations")
        print(anchorpress("judge", VAULT, *flags))


def main() -> None:
    shutil.rmtree(VAULT / "checks", ignore_errors=True)
    book(passes("source", DISTILLATES), MODEL, "2026-02-04")
    book(passes("source", DISTILLATES), AUDITOR, "2026-02-05")
    book(passes("assertion", ASSERTIONS), MODEL, "2026-02-18")
    book(passes("assertion", ASSERTIONS), AUDITOR, "2026-02-19")
    book(passes("chapter", ("40_output/01-how-much-is-lost",)), AUDITOR, "2026-03-11")
    # "A fifth" is 29 of 142 km. No source says so, and a person's pass closes that query.
    second = passes("chapter", ("40_output/02-where-it-goes",))
    book([pair for pair in second if "a fifth" in str(pair["prompt"])], AUDITOR, "2026-03-11")
    # The last chapter's last two sentences share a footnote, and get different verdicts.
    *_, reported, recommended = passes("chapter", ("40_output/03-what-to-do",))
    book([reported, recommended | OBJECTION], AUDITOR, "2026-03-11")


if __name__ == "__main__":
    main()
