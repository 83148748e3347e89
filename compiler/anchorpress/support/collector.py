"""Keep Python's collector of cycles out of work that makes none."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """Compiling makes millions of objects that last. Going through them takes 4% of a check."""
    if not gc.isenabled():  # perhaps by another thread, which may turn it on at any moment
        yield
        return
    try:
        gc.disable()
        yield
    finally:
        gc.enable()
