"""Keep our templates compiled between builds. A vault's overrides stay out of the cache."""

from functools import cache
from pathlib import Path

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket

from anchorpress.support import limits
from anchorpress.support.user_cache import UserCache, code_digest

OVERRIDE = "override:"  # before a name, as the file name that shows in a traceback


class CompiledTemplates(BytecodeCache):
    """Jinja notices a changed template. Its own cache would run code that is damaged."""

    def __init__(self, *, sandboxed: bool) -> None:
        self._cache = UserCache("templates", _compiler_digest, limits.THEME_CACHE_BYTES)
        self._ending = ".sandboxed" if sandboxed else ""  # which is compiled to other code

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        is_ours = filename and not filename.startswith(OVERRIDE)
        return super().get_cache_key(ascii(name), ascii(filename)) + self._ending if is_ours else ""

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key and (code := self._cache.load(bucket.key)):
            bucket.bytecode_from_string(code)

    def dump_bytecode(self, bucket: Bucket) -> None:
        if bucket.key:
            self._cache.store(bucket.key, bucket.bytecode_to_string())


@cache
def _compiler_digest() -> bytes:
    return code_digest([Path(__file__).with_name("templating.py")], ["jinja2", "markupsafe"])
