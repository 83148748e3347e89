"""The two caches: one within a run, and one across runs.

Within a run, use `functools`. `cached` extends its `cached_property` to functions outside a class.
Put an `lru_cache` on an instance, not on a module, where it would keep an old edition alive.

Across runs, `Memo` keeps each result until its inputs change, so that `serve` redoes only what an
edit touches. A cold build takes the same path with an empty memo, so the two cannot differ.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Owner = TypeVar("Owner")


def cached(compute: Callable[[Owner], T]) -> Callable[[Owner], T]:
    """Compute once for each argument, and keep the result on it, to be freed with it."""

    @wraps(compute, updated=())
    def result_for(owner: Owner) -> T:
        results: dict[object, T] = vars(owner).setdefault("_cached", {})
        if compute not in results:
            results[compute] = compute(owner)
        return results[compute]

    return result_for


class Table:
    def __init__(self, earlier: dict[Hashable, tuple[object, Any]]) -> None:
        self._earlier = earlier
        self.entries: dict[Hashable, tuple[object, Any]] = {}

    def holds(self, key: Hashable, inputs: object) -> bool:
        entry = self._earlier.get(key)
        return entry is not None and entry[0] == inputs

    def forget(self, is_outdated: Callable[[Any], bool]) -> None:
        """Drop earlier results, for inputs that are known only once a result has been computed."""
        self._earlier = {
            k: entry for k, entry in self._earlier.items() if not is_outdated(entry[1])
        }

    def __call__(
        self,
        key: Hashable,
        inputs: object,
        compute: Callable[P, T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """The earlier result under this key if its `inputs` were equal, or else a new one.

        Put large inputs in a tuple: its comparison passes over items that are the same object.
        """
        entry = self._earlier.get(key)
        if entry is None or entry[0] != inputs:
            entry = inputs, compute(*args, **kwargs)
        self.entries[key] = entry
        result: T = entry[1]
        return result


class Memo:
    def __init__(self, *, lasts: bool = True) -> None:
        self.lasts = lasts  # else no run follows, and what is large is better not kept
        self._tables: dict[str, Table] = {}

    def table(self, name: str) -> Table:
        """Start this run's use of a table. What the last run did not ask for is forgotten."""
        earlier = self._tables.get(name)
        self._tables[name] = Table(earlier.entries if earlier else {})
        return self._tables[name]
