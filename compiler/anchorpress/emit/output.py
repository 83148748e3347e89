"""Define `Output`, a file of the site that is rendered on demand."""

from collections.abc import Callable
from typing import NamedTuple


class Output(NamedTuple):
    """A file of the site, not yet made.

    Listing outputs is cheap and all the work is in `render`, so that a build can share them out
    among processes and the live server can make only the page that is asked for.
    """

    path: str
    render: Callable[[], bytes]
