"""Give the scripts that cite and query a sentence what they need to know of the edition."""

from urllib.parse import quote


def mail_address(contact: str) -> str:
    """The `mailto:` address of RFC 6068, to which header fields may be added."""
    name, _, domain = contact.rpartition("@")
    return f"mailto:{quote(name, safe='')}@{quote(domain, safe='')}"
