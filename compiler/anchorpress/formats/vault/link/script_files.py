"""Find the files that a script uses, from its imports and its strings. It is parsed, never run."""

import ast
import posixpath
import warnings
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cache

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
        places = (*self._folder.under(FOLDERS["representation"]), *self._folder.under(SCRIPTS))
        return sorted(code[1:]), _named([p for p in places if not p.endswith(".py")], strings)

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


def _named(files: list[str], strings: Iterable[str]) -> list[str]:
    """A string names the files whose path ends in it. One with a `*` is taken as a pattern."""
    found = set[str]()
    for string in strings:
        ending = "/" + string.lstrip("./")
        if "." not in posixpath.basename(ending) or "\n" in ending:
            continue
        if "*" in ending:
            found.update(file for file in files if fnmatchcase(f"/{file}", f"*{ending}"))
        else:
            found.update(file for file in files if f"/{file}".endswith(ending))
    return sorted(found)
