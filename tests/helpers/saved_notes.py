"""A note as different systems save it."""

SAVED = [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")]


def note(header, mark="", line_end="\n"):
    body = "\n# Cafe\u0301\n\n---\nchecked: {}\n---\nno line end"
    return f"{mark}---\n{header}---\n{body}".replace("\n", line_end).encode()
