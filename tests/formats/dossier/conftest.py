import pytest

from helpers.dossier import DRAFTS, copy_drafts
from helpers.vaults import run


@pytest.fixture
def drafts(tmp_path):
    return copy_drafts(tmp_path)


@pytest.fixture(scope="session")
def drafts_site(tmp_path_factory):
    site = tmp_path_factory.mktemp("drafts") / "site"
    run("build", DRAFTS, "-o", site, expect=0)
    return site
