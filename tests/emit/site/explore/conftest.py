import pytest

from anchorpress.emit.registry import listed_outputs


@pytest.fixture
def render():
    """`render(edition, path)` gives one file of the edition's site."""

    def render(edition, path):
        return next(output for output in listed_outputs(edition) if output.path == path).render()

    return render
