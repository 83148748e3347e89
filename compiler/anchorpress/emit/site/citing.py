"""Give the scripts that cite and query a sentence what they need to know of the edition."""

import json
from urllib.parse import quote

from anchorpress.emit.bundle import build_id
from anchorpress.model.edition import Edition

# One file for all pages, so that none of them has to wait for the build ID.
EDITION_SCRIPT = "assets/edition.js"
# The keys of the interface text that the scripts use.
CITING_TEXT = r"cite\..*|card\.(note|close)|(posit|queried)\.meaning|banner\.audience"


def edition_script(edition: Edition) -> bytes:
    about = edition.about
    facts = {
        "id": short_id(build_id(edition)),
        "title": about.title,
        "authors": about.authors,
        "publisher": about.publisher,
        "edition": about.edition,
        "date": edition.date,
        "url": about.url,
        "contact": about.contact,
        "mail": about.contact and mail_address(about.contact),
        "draft": edition.draft,
        "audience": edition.audience and edition.audience.description,
    }
    return f"window.anchorpressEdition = {json.dumps(facts, indent=1)};\n".encode()


def short_id(identity: str) -> str:
    """Enough of a build ID to tell editions apart in a citation."""
    return identity.removeprefix("sha256:")[:12]


def mail_address(contact: str) -> str:
    """The `mailto:` address of RFC 6068, to which header fields may be added."""
    name, _, domain = contact.rpartition("@")
    return f"mailto:{quote(name, safe='')}@{quote(domain, safe='')}"
