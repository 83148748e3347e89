"""An unchanged original is not read again, and the cache never changes a result."""

import os
import subprocess
import sys

import pytest

from anchorpress.originals import refusals, text_cache, worker
from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.originals.reading import read_original
from anchorpress.support import limits, user_cache

from helpers.systems import posix_only, set_user_folder


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    set_user_folder(monkeypatch, tmp_path)
    return lambda: [file for file in tmp_path.rglob("*") if file.is_file()]


@pytest.fixture
def readings(monkeypatch):
    seen, run_job = [], worker.run_job

    def counted(job, content, *arguments, **options):
        seen.append(content)
        return run_job(job, content, *arguments, **options)

    monkeypatch.setattr(worker, "run_job", counted)
    return seen


def text_of(content, name="a.txt", keep=True):
    return read_original(content, name, keep).segments[0].text


def test_the_same_bytes_are_read_once_for_each_kind(readings):
    texts = [text_of(b"<b>a", name) for name in ("a.txt", "b.TXT", "a.html", "b.htm")]
    assert texts == ["<b>a", "<b>a", "a", "a"]
    assert len(readings) == 2


def test_a_later_run_loads_no_reader():
    text_of(b"a")
    script = (
        "import sys; from anchorpress.originals.reading import read_original\n"
        "assert read_original(b'a', 'a.txt').segments[0].text == 'a'\n"
        "assert not {'anchorpress.originals.worker', 'lxml', 'pypdfium2'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_other_code_reads_again(readings, monkeypatch):
    text_of(b"a")
    monkeypatch.setattr(text_cache, "_readers_digest", lambda: b"another release")
    text_of(b"a")
    assert len(readings) == 2


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-1], lambda b: b.replace(b"0755", b"0777")]
)
def test_a_damaged_entry_counts_as_absent(damage, kept):
    text_of(b"mode 0755")
    (entry,) = kept()
    entry.write_bytes(damage(entry.read_bytes()))
    assert text_of(b"mode 0755") == "mode 0755"


def test_a_cache_that_cannot_be_written_is_no_obstacle(tmp_path):
    (tmp_path / "anchorpress").write_text("a file in the folder's place")
    assert text_of(b"a") == text_of(b"a", keep=False) == "a"


@posix_only("file modes")
def test_only_the_user_can_read_it(kept):
    text_of(b"a")
    (entry,) = kept()
    assert entry.stat().st_mode & 0o077 == entry.parent.stat().st_mode & 0o077 == 0


def test_a_private_source_leaves_no_text_even_if_it_once_was_public(kept):
    text_of(b"a")
    assert text_of(b"a", keep=False) == "a"
    assert kept() == []


def test_a_timeout_is_not_kept(monkeypatch):
    def slow(*arguments, seconds):
        raise refusals.too_slow(seconds)

    with monkeypatch.context() as patch, pytest.raises(UnreadableOriginalError, match="20 seconds"):
        patch.setattr(worker, "run_job", slow)
        text_of(b"a")
    assert text_of(b"a") == "a"


def test_it_stays_within_its_limit(kept, monkeypatch):
    monkeypatch.setattr(limits, "ORIGINAL_CACHE_BYTES", 100_000)
    for size in (*range(10_000, 10_030), 200_000):
        text_of(b"a" * size)
        assert 0 < sum(file.stat().st_size for file in kept()) <= 100_000


def test_what_has_long_been_unused_is_removed(kept, monkeypatch):
    text_of(b"old")
    os.utime(old := kept()[0], (0, 0))
    monkeypatch.setattr(user_cache, "_room", {})  # as in a later run
    text_of(b"new")
    assert len(kept()) == 1
    assert not old.exists()
