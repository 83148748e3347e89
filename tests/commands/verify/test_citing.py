"""What citations and mails say of an edition must be what its bundle says."""

import pytest

from helpers.tampering import Forgery, problems

SCRIPT = "assets/edition.js"


@pytest.mark.parametrize(
    ("pattern", "replacement", "fault"),
    [
        ('"id": "', '"id": "0', "`id`"),
        ("Audit team", "The regulator", "`authors`"),
        ("mailto:audit", "mailto:other", "`mail`"),
        ('"url": null', '"url": "https://example.org/"', "`url`"),
        ('"draft": false', '"draft": true', "`draft`"),
        ('"audience": null', '"audience": ""', "`audience`"),
        (r"\};", '};\nanchorpressEdition.title = "";', "not a plain list"),
    ],
)
def test_a_changed_fact_fails(example_site, tmp_path, pattern, replacement, fault):
    forgery = Forgery(example_site, tmp_path / "site")
    forgery.edit(SCRIPT, pattern, replacement)
    [(_, path, message)] = problems(forgery.seal())
    assert path == SCRIPT
    assert fault in message
