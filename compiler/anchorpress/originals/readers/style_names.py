"""Tell what a paragraph is from the name of its style, in Word or OpenDocument.

Both keep the English name of a built-in style in the file, whatever language they show it in.
"""

import re
from functools import lru_cache

from anchorpress.originals.document import Role

_ROLES = (
    (r"title", Role("title")),
    (r"subtitle|author|date", Role("paragraph")),  # which may be based on the title
    (r"(?:table|image)?caption|figure|illustration", Role("caption")),
    (r"sourcecode|code|htmlpreformatted|preformattedtext", Role("code")),
    (r"(?:toc|contents)(?:\d|heading)", Role("furniture")),
)


@lru_cache(maxsize=1024)
def role_of_style(name: str) -> Role | None:
    name = re.sub(r"_20_|\s", "", name).lower()
    if heading := re.fullmatch(r"heading([1-9])", name):
        return Role("heading", int(heading[1]))
    return next((role for pattern, role in _ROLES if re.fullmatch(pattern, name)), None)
