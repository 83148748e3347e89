"""Find and read the settings and the ledger. Any error stops the run: a guess could leak text."""

from collections.abc import Container, Iterable
from difflib import SequenceMatcher
from pathlib import Path
from typing import TypeVar

from anchorpress.parsing.comments.in_yaml import strip_value_comments
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.parsing.excerpts import excerpt_of
from anchorpress.parsing.problems import Problem, with_correction
from anchorpress.parsing.yaml_documents import first_repeat, parse_yaml
from anchorpress.parsing.yaml_mistakes.doubts import doubt_on
from anchorpress.parsing.yaml_mistakes.misfits import explained, typed
from anchorpress.parsing.yaml_values import Value, YamlError
from anchorpress.project.conflict_copies import original_of
from anchorpress.project.folder import Folder, UnreadableError, read_text
from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError

T = TypeVar("T")
_ENDINGS = ("yml", "yaml", "yml.txt", "yaml.txt", "yml.md", "yml.yml", "json", "toml")


def find_control_file(folder: Folder, name: str, lookalikes: Iterable[str] = ()) -> Path | None:
    """The file, or None. A file with a similar name is an error, as it would be ignored."""
    if name in folder.links:
        raise AnchorpressError(f"{name} is a symbolic link, which is never followed.")
    advice = f"Merge it into {name}, and delete it." if name in folder else f"Rename it to {name}."
    at_root = [path for path in (*folder.paths, *folder.links) if "/" not in path]
    hidden = [file.name for file in folder.root.glob(".*")]  # which the listing leaves out
    near = [path for path in (*at_root, *hidden) if _is_near(path, name)]
    for path in (*near, *lookalikes):
        if path != name:
            raise AnchorpressError(f"{path} looks like {name}, and is not read. {advice}")
    if name in folder.evicted and name not in folder:
        raise AnchorpressError(f"{name} has not been downloaded from iCloud.")
    return folder.location(name) if name in folder else None


def _is_near(path: str, name: str) -> bool:
    """A copy counts too: it may hold the stricter version."""
    stem, _, ending = original_of(path).lower().removeprefix(".").partition(".")
    meant = name.removesuffix(".yml")
    variant = stem.startswith((f"{meant}-", f"{meant}_"))  # for `--config`
    if ending not in _ENDINGS or variant or path.startswith("._"):
        return False
    return SequenceMatcher(None, stem, meant).ratio() >= 0.85


class ControlFile:
    """The settings or the ledger, read. Whatever is wrong in it is shown with its line."""

    def __init__(
        self, file: Path, outer_keys: Container[str] = (), unsaved: str | None = None
    ) -> None:
        self.path = file
        try:
            self._text = unsaved or read_text(file, file.name, limits.YAML_BYTES)
            value, repeated, self.doubts = parse_yaml(self._text, outer_keys=outer_keys)
            self.value = strip_value_comments(value)
        except UnreadableError as error:
            raise AnchorpressError(f"{file.name} {error}. {error.fix}") from error
        except YamlError as error:
            raise self._shown(error.problem) from error
        except limits.LimitError as error:
            raise error.at(file.name) from None
        if problem := first_repeat(repeated):
            raise self._shown(problem)

    def error(self, line: int, message: str, fix: str) -> AnchorpressError:
        """A slip in the line's YAML, if there is one, is the better explanation."""
        slip = doubt_on(self.doubts, line, "reshapes", "quotes", "links")
        return self._shown(slip or Problem(line, message, fix))

    def no_value(self, key: str, line: int) -> AnchorpressError:
        empty = Problem(line, f"`{key}` has no value.", "Give it one, or delete the line.")
        return self._shown(doubt_on(self.doubts, line, "cuts") or empty)

    def refuse_run_in_items(self, key: str) -> None:
        """A lone text counts as a list of one, so a mistyped list would pass for that."""
        for doubt in self.doubts:
            if doubt.effect == "reshapes" and doubt.keys == (key,):
                raise self._shown(doubt.problem)

    def typed(self, value: Value, target: type[T], name: str) -> T:
        try:
            return typed(value, target, name)
        except YamlError as error:
            raise self._shown(explained(error.problem, self.doubts)) from error

    def _shown(self, problem: Problem) -> AnchorpressError:
        line = self._text.split("\n")[problem.line - 1 :][:1]
        correction = None if has_comment(problem.correction or "") else problem.correction
        return AnchorpressError(
            f"{self.path.name}:{problem.line}: {problem.message}\n"
            f"  {problem.line} | {excerpt_of(''.join(line))}\n"
            f"  fix: {with_correction(problem.fix or 'Correct the line.', correction)}"
        )
