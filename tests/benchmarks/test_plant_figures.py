"""The example's planted errors are caught, by the method that the manual reports."""

import pytest

from benchmarks.plant_figures import trial
from helpers.vaults import EXAMPLE


@pytest.mark.slow
def test_nearly_every_planted_error_is_caught():
    results = [caught for _, caught in trial(EXAMPLE) if caught is not None]
    assert len(results) > 400
    assert sum(results) / len(results) >= 0.98
