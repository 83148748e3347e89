"""Regular expressions that are compiled when they are first used.

A run uses few of the several hundred that its modules define. Compiling them all at import would
take a tenth of a small vault's `check`.
"""

import re
from typing import Any, AnyStr, cast


class LazyPattern:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        """Called once for each method, which is then found on the instance."""
        if name.startswith("_"):
            raise AttributeError(name)
        setattr(self, name, found := getattr(re.compile(self.pattern, self._flags), name))
        return found


def regex(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """In place of `re.compile`. Use its own methods: the functions of `re` do not accept it."""
    return cast(re.Pattern[AnyStr], LazyPattern(pattern, flags))
