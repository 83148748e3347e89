"""Compare what citations and mails say of the edition with the bundle."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.commands.verify.html_tree import in_english
from anchorpress.commands.verify.result import Problem
from anchorpress.emit.site.citing import EDITION_SCRIPT, mail_address, short_id

_SCRIPT = re.compile(rb"window\.anchorpressEdition = (\{.*\});\s*", re.DOTALL)


def check_edition_script(bundle: Bundle, files: SiteFiles) -> Iterator[Problem]:
    """Sites of earlier releases have no such file."""
    if EDITION_SCRIPT not in files.paths:
        return
    try:
        script = _SCRIPT.fullmatch(files.read(EDITION_SCRIPT))
        facts = msgspec.json.decode(script[1] if script else b"", type=dict[str, Any])
    except (UnreadableFileError, ValueError, RecursionError, msgspec.DecodeError):
        yield Problem("pages", EDITION_SCRIPT, "It is not a plain list of the edition's facts.")
        return
    facts["audience"] = facts.get("audience") is not None  # the bundle lacks its description
    facts["title"] = in_english(str(facts.get("title")))
    for name, value in _facts(bundle).items():
        if facts.get(name) != value:
            message = f"What it gives citations as `{name}` is not the bundle's."
            yield Problem("pages", EDITION_SCRIPT, message)


def _facts(bundle: Bundle) -> dict[str, object]:
    build, project = bundle.build, bundle.project
    return {
        "id": short_id(build.id),
        "title": in_english(project.title),
        "authors": list(project.authors),
        "publisher": project.publisher,
        "edition": project.edition,
        "date": build.date,
        "url": project.url,
        "contact": project.contact,
        "mail": project.contact and mail_address(project.contact),
        "draft": build.draft,
        "audience": build.audience is not None,
    }
