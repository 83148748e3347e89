"""The build ID takes the whole bundle to compute, so only one process should need it."""

from anchorpress.emit.site.citing import short_id
from anchorpress.publish.write_site import _HOLDS_ID

from helpers.editions import first_edition
from helpers.vaults import bundle_of, files_of


def test_every_file_with_the_build_id_is_in_one_batch(vault):
    site = vault.build("--since", first_edition(vault))
    identity = short_id(bundle_of(site)["build"]["id"]).encode()
    holders = [path for path, content in files_of(site).items() if identity in content]
    assert {"changes.html", "chapters/01-findings.evidence.md"} <= {*holders}
    assert [path for path in holders if not _HOLDS_ID.search(path)] == []
