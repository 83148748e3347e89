"""A caller's collector of cycles is left as it was."""

import gc

import pytest

from anchorpress.support.collector import uncollected


def test_it_is_on_again_after_an_error():
    with pytest.raises(KeyError), uncollected():
        raise KeyError(gc.isenabled())
    assert gc.isenabled()


def test_it_stays_off_if_it_was():
    with uncollected():
        with uncollected():
            pass
        assert not gc.isenabled()


def test_it_stays_on_if_another_thread_ends_its_pause_as_this_one_begins(monkeypatch):
    monkeypatch.setattr(gc, "isenabled", lambda: False)
    with uncollected():
        monkeypatch.undo()
    is_on = gc.isenabled()
    gc.enable()
    assert is_on
