"""The two caches: one within a run, and one across runs.

Within a run, use `functools`. `cached` extends its `cached_property` to functions outside a class.
Put an `lru_cache` on an instance, not on a module, where it would keep an old edition alive.

Across runs, `Memo` keeps each result until its inputs change, so that `serve` redoes only what an
edit touches. A cold build takes the same path with an empty memo, so the two cannot differ.
A `Table` compares the inputs of each result. For a result of every note or node that is too slow,
so `Kept` goes the other way: from what has changed to the results that read it.
"""

import sys
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Mapping, Set
from functools import lru_cache, wraps
from itertools import compress, filterfalse
from operator import eq, is_not
from typing import Any, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
V = TypeVar("V")
Owner = TypeVar("Owner")
_ANSWERS_KEPT = 16
_LRU_CACHE = type(lru_cache(int))


def cached(compute: Callable[[Owner], T]) -> Callable[[Owner], T]:
    """Compute once for each argument, and keep the result on it, to be freed with it."""

    @wraps(compute, updated=())
    def result_for(owner: Owner) -> T:
        results: dict[object, T] = vars(owner).setdefault("_cached", {})
        if compute not in results:
            results[compute] = compute(owner)
        return results[compute]

    return result_for


def clear_module_caches() -> None:
    """Empty each `lru_cache` of our modules. They hold words of the vault that was read."""
    package = f"{__name__.partition('.')[0]}."
    for name, module in list(sys.modules.items()):  # copies, since another thread may import
        for value in list(vars(module).values()) if name.startswith(package) else ():
            if isinstance(value, _LRU_CACHE) and value.cache_parameters()["maxsize"]:
                value.cache_clear()


class Table:
    def __init__(self, earlier: dict[Hashable, tuple[object, Any]]) -> None:
        self._earlier = earlier
        self.entries: dict[Hashable, tuple[object, Any]] = {}

    def holds(self, key: Hashable, inputs: object) -> bool:
        entry = self._earlier.get(key)
        return entry is not None and entry[0] == inputs

    def earlier(self, key: Hashable) -> Any:
        """The last run's result whatever its inputs, from which to work out the next. Or None."""
        return self._earlier.get(key, (None, None))[1]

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


def changed_keys(old: Mapping[str, object], new: Mapping[str, object]) -> set[str]:
    """Those that came, went, or have another value. No value may be None."""
    if old is new:
        return set()
    # After an edit most values are the very same objects, which are passed over in C.
    before = old.values() if same_order(old, new) else map(old.get, new)
    remade = compress(new, map(is_not, before, new.values()))
    changed = {key for key in remade if old.get(key) != new[key]}
    if len(old) + sum(key not in old for key in changed) > len(new):
        changed.update(filterfalse(new.__contains__, old))
    return changed


def same_order(old: Collection[str], new: Collection[str]) -> bool:
    return len(old) == len(new) and all(map(eq, old, new))


class _Differences:
    """`changed_keys`, with the last few answers kept, since several stages ask about one graph."""

    def __init__(self) -> None:
        self._last: deque[tuple[object, object, Set[str]]] = deque(maxlen=_ANSWERS_KEPT)

    def __call__(self, old: Mapping[str, object], new: Mapping[str, object]) -> Set[str]:
        if old is new:
            return set()
        for before, after, changed in self._last:
            if before is old and after is new:
                return changed
        self._last.append((old, new, changed := changed_keys(old, new)))
        return changed


class Kept(Generic[T]):
    """Results by name. Each stays until it is outdated, by its own name or by one that it read."""

    def __init__(self, lasts: bool, differences: _Differences) -> None:
        self._lasts, self._differences = lasts, differences
        self._results: dict[str, T] = {}
        self._outdated: set[str] = set()
        self._readers: dict[str, set[str]] = defaultdict(set)
        self._seen: dict[str, Any] = {}
        self._current = ""

    def changes(self, label: str, now: Mapping[str, object] | Set[str]) -> Set[str]:
        """The names that differ from the last call with this label. `now` must never change."""
        before = self._seen.get(label, now)
        if self._lasts:
            self._seen[label] = now
        if isinstance(now, Mapping):
            return self._differences(before, now)
        return set() if before is now else (before - now) | (now - before)

    def outdate(self, names: Iterable[str]) -> None:
        self._outdated.update(names)

    def outdate_readers(self, names: Iterable[str]) -> None:
        for name in names:
            self._outdated.update(self._readers.pop(name, ()))

    def reads(self, names: Iterable[str]) -> None:
        """Say what the result that is being computed depends on."""
        for name in names if self._lasts else ():
            self._readers[name].add(self._current)

    def watched(self, names: Container[str]) -> Container[str]:
        """The same names. To ask whether one is among them is to read it."""
        return _Watched(names, self.reads) if self._lasts else names

    def due(self, names: list[str]) -> list[str]:
        """Those of which `results` would compute one."""
        return [name for name in names if name in self._outdated or name not in self._results]

    def results(self, names: list[str], compute: Callable[[str], T]) -> Mapping[str, T]:
        """For these names, in their order. Any other result is forgotten."""
        if not self._lasts:
            return dict(zip(names, map(compute, names), strict=True))
        results: dict[str, Any]
        if same_order(names, self._results):
            results = self._results.copy()
        else:
            results = dict(zip(names, map(self._results.get, names), strict=True))
            self.outdate(filterfalse(self._results.__contains__, names))
        for name in filter(self._outdated.__contains__, names) if self._outdated else ():
            self._current = name
            results[name] = compute(name)
        self._results, self._outdated = results, set()  # only now, since `compute` may raise
        return results


class _Watched:
    def __init__(self, names: Container[str], reads: Callable[[Iterable[str]], None]) -> None:
        self._names, self._reads = names, reads

    def __contains__(self, name: object) -> bool:
        if isinstance(name, str):
            self._reads((name,))
        return name in self._names


class Memo:
    def __init__(self, *, lasts: bool = True) -> None:
        self.lasts = lasts  # else no run follows, and what is large is better not kept
        self.differences = _Differences()
        self._tables: dict[str, Table] = {}

    def table(self, name: str) -> Table:
        """Start this run's use of a table. What the last run did not ask for is forgotten."""
        earlier = self._tables.get(name)
        self._tables[name] = Table(earlier.entries if earlier else {})
        return self._tables[name]

    def kept(self, name: str, shared: object = None) -> Kept[Any]:
        """It starts empty if `shared`, the inputs that all its results have, are not as before."""
        return self.table(name)(None, shared, Kept, self.lasts, self.differences)

    def each(
        self, name: str, inputs: Mapping[str, V], compute: Callable[[V], T], shared: object = None
    ) -> Mapping[str, T]:
        """The result for each input, under its key. `inputs` must never change."""
        kept: Kept[T] = self.kept(name, shared)
        kept.outdate(kept.changes("inputs", inputs))
        return kept.results(list(inputs), lambda key: compute(inputs[key]))
