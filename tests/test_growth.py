"""Calls grow in step with a vault of each of these shapes. A loop without a call goes unseen."""

import cProfile
import re
from collections import Counter

import pytest

from anchorpress.pipeline import compile_vault
from anchorpress.project.options import BuildOptions
from anchorpress.support import parallel
from anchorpress.support.caching import clear_module_caches

from helpers.chains import says, word, write_chains
from helpers.vaults import Vault

SMALL, LARGE = 50, 200


def uncited(words):
    def sentence(n):
        return f"It was {words(n)}. {says(n)}.[^{n}]"

    return lambda count: {"per_chapter": count, "sentence": sentence}


# Each with the findings that it is about.
SHAPES = {
    "one source": (lambda count: {"per_source": count}, set()),
    "one chapter": (lambda count: {"per_chapter": count}, set()),
    "chapters listed by name": (
        lambda count: {
            "per_chapter": 1,
            "settings": {"chapters": [f"40_output/part-{n}" for n in range(count)]},
        },
        set(),
    ),
    "uncited numbers": (uncited(lambda n: f"{90_001 + n} pipes"), {"N-UNCITED"}),
    "uncited counts": (uncited(lambda n: f"{2 + n % 15} {word(n)} pipes"), {"N-UNCITED"}),
    "uncited dates": (uncited(lambda n: f"on {1 + n % 28} June {1700 + n}"), {"N-UNCITED"}),
    "uncited shares": (uncited(lambda n: f"3 out of {31 + n} pipes"), {"N-UNCITED"}),
    "a source with new block IDs": (
        lambda count: {"per_source": count, "passage": lambda n: f"{says(n)}. ^c{n}"},
        {"E-ANCHOR"},
    ),
    "a distillate with new block IDs": (
        lambda count: {"per_source": count, "grounding": lambda n: f"t{n}"},
        {"E-ANCHOR"},
    ),
    "renamed assertions": (
        lambda count: {"per_chapter": count, "cites": lambda n: f"claim-{n}-old"},
        {"E-ANCHOR"},
    ),
    "relabelled footnotes": (
        lambda count: {"per_chapter": count, "sentence": lambda n: f"{says(n)}.[^n{n}]"},
        {"E-FOOTNOTE"},
    ),
}


def calls_and_codes(folder, count, shape):
    write_chains(Vault(folder), count, **shape(count))
    clear_module_caches()
    with cProfile.Profile() as profile:
        compiled = compile_vault(folder, BuildOptions(draft=True))
    calls = Counter()
    for entry in profile.getstats():
        calls[re.sub(r" at 0x\w+", "", str(entry.code))] += entry.callcount
    return calls, {finding.code for finding in compiled.findings}


@pytest.mark.slow
@pytest.mark.parametrize("name", SHAPES)
def test_no_function_is_called_for_each_pair_of_chains(name, tmp_path, monkeypatch):
    monkeypatch.setattr(parallel, "_cores", lambda: 1)  # a worker's calls would go uncounted
    shape, expected = SHAPES[name]
    few, _ = calls_and_codes(tmp_path / "small", SMALL, shape)
    many, codes = calls_and_codes(tmp_path / "large", LARGE, shape)
    assert codes >= expected if expected else not codes
    # Four times the chains give four times the calls, or sixteen times if they go by pairs.
    often = (function for function, calls in many.items() if calls > LARGE**2 / 4)
    assert [function for function in often if many[function] > 8 * few[function]] == []
