import pytest

from helpers.ksor import RECORD, copy_record
from helpers.vaults import run


@pytest.fixture(autouse=True)
def _no_source_date(monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)


@pytest.fixture
def record(tmp_path):
    return copy_record(tmp_path)


@pytest.fixture
def locked(tmp_path):
    return copy_record(tmp_path, locked=True)


@pytest.fixture(scope="session")
def record_site(tmp_path_factory):
    site = tmp_path_factory.mktemp("record") / "site"
    run("build", RECORD, "-o", site, expect=0)
    return site
