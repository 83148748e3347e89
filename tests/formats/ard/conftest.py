import pytest

from helpers.ard import CLASSIC, FLAT, Research


@pytest.fixture
def classic(tmp_path):
    return Research.copy(CLASSIC, tmp_path / "classic")


@pytest.fixture
def flat(tmp_path):
    return Research.copy(FLAT, tmp_path / "flat")
