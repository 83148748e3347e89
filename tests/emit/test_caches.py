"""What is cached for an edition goes with it, and what is cached for its structure stays."""

import gc
import weakref

from anchorpress.emit.registry import listed_outputs
from anchorpress.support.caching import Memo

from helpers import handmade


def test_no_cache_keeps_a_rendered_edition_alive():
    edition = handmade.every_state()
    assert sum(len(output.render()) for output in listed_outputs(edition))
    reference = weakref.ref(edition)
    del edition
    gc.collect()
    assert reference() is None


def test_addresses_are_shared_by_editions_of_one_structure():
    memo, editions = Memo(), [handmade.every_state(), handmade.every_state(draft=True)]
    for edition in editions:
        edition.reuse_index(memo, "index")
    assert editions[0] is not editions[1] and editions[0].addresses is editions[1].addresses
