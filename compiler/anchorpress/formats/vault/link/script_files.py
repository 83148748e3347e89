"""Find the files that a script uses, from its imports and its strings. It is parsed, never run."""

import ast
import posixpath
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cache, cached_property

from anchorpress.formats.vault.layout import FOLDERS, SCRIPTS
from anchorpress.project.folder import Folder
from anchorpress.support import limits


class ScriptFiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._syntax = cache(self._parse)
        self.used_by = cache(self._used_by)

    def _used_by(self, script: str) -> tuple[list[str], list[str]]:
        """The modules that it imports, to any depth, and the other files that they name."""
        code = [script]
        for path in code:
            roots = {posixpath.dirname(script), SCRIPTS, ""}
            found = (file for node in self._syntax(path) for file in _imported(node, path, roots))
            code += sorted({file for file in found if self._is_script(file)}.difference(code))
        strings = {
            node.value.replace("\\", "/")
            for path in code
            for node in self._syntax(path)
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        }
        return sorted(code[1:]), _named(self._by_name, strings)

    @cached_property
    def _by_name(self) -> Mapping[str, list[str]]:
        """The files that a script may name."""
        files = defaultdict(list)
        for path in (*self._folder.under(FOLDERS["representation"]), *self._folder.under(SCRIPTS)):
            if not path.endswith(".py"):
                files[posixpath.basename(path)].append(path)
        return files

    def _is_script(self, path: str) -> bool:
        return path.startswith(f"{SCRIPTS}/") and path in self._folder

    def _parse(self, path: str) -> list[ast.AST]:
        """Nothing if it is no valid Python, since it then fails when it is run."""
        if self._folder.size(path) > limits.TEXT_BYTES:
            return []
        try:
            with warnings.catch_warnings(action="ignore"):
                return list(ast.walk(ast.parse(self._folder.content(path))))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return []


def _imported(node: ast.AST, path: str, roots: Iterable[str]) -> Iterator[str]:
    """Each file that an import could load, with the packages above it."""
    if isinstance(node, ast.ImportFrom):
        names = [f"{node.module or ''}.{alias.name}" for alias in node.names]
        roots = [path.rsplit("/", node.level)[0]] if node.level else roots
    else:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
    for root in roots:
        for name in names:
            stem = root
            for part in filter(None, name.split(".")):
                stem = posixpath.join(stem, part)
                yield from (f"{stem}.py", f"{stem}/__init__.py")


def _named(by_name: Mapping[str, list[str]], strings: Iterable[str]) -> list[str]:
    """A string names the files whose path ends in it. One with a `*` is taken as a pattern."""
    found = set[str]()
    for string in strings:
        ending = "/" + string.lstrip("./")
        if "." not in posixpath.basename(ending) or "\n" in ending:
            continue
        if "*" in ending:
            files = (file for named in by_name.values() for file in named)
            found.update(file for file in files if fnmatchcase(f"/{file}", f"*{ending}"))
        else:
            namesakes = by_name.get(posixpath.basename(ending), ())
            found.update(file for file in namesakes if f"/{file}".endswith(ending))
    return sorted(found)
