"""Work out who may see a new source. The strictest of all that mark it counts."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from anchorpress.commands.add.holdings import Holdings
from anchorpress.commands.add.request import Request
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.model.nodes import NOBODY, OPEN, Privacy
from anchorpress.originals.kinds import KINDS
from anchorpress.originals.readers.markdown import split_frontmatter
from anchorpress.originals.readers.plain_text import decoded
from anchorpress.parsing.frontmatter import split_document
from anchorpress.parsing.yaml_mistakes.fences import ABSENT_FRONTMATTER
from anchorpress.project.other_publishers import private_part_of
from anchorpress.project.privacy_keys import privacy_from, strictest_of
from anchorpress.support.errors import AnchorpressError

_CONFIDENTIAL = Privacy(confidential=True)
_FIELD = re.compile(r"^[ \t]*([\w-]{1,40})[ \t]*[:=](.{1,200})$", re.MULTILINE)  # YAML or TOML
_SOME_PAGES = re.compile(r"(?:pages?|pp?\.) ?\d", re.IGNORECASE)


class Mark(NamedTuple):
    privacy: Privacy
    reason: str


def decide(
    request: Request, holdings: Holdings, copies: Sequence[str], relatives: Sequence[VaultNote]
) -> tuple[Privacy, list[str]]:
    """With remarks. `relatives` are the sources of the same file, and the one it replaces."""
    marks = [*_of_names(request, holdings, copies), *_of_frontmatter(request)]
    marks += (Mark(holdings.privacy_of(note), f"like {note.id}") for note in relatives)
    asked = _CONFIDENTIAL if request.confidential else OPEN
    privacy = strictest_of([asked, *(mark.privacy for mark in marks)])
    reasons = {m.privacy: m.reason for m in reversed(marks) if m.privacy not in (OPEN, asked)}
    remarks = [f"It is {privacy_words(own)}, {reason}." for own, reason in reasons.items()]
    remarks += (
        f"{note.id} has text of it too, and is not {privacy_words(privacy)}."
        f" {how_to_withhold(privacy)}"
        for note in relatives
        if not withholds_as_much(holdings.privacy_of(note), privacy)
    )
    return privacy, remarks


def refuse_hidden_cells(request: Request, privacy: Privacy, level: str | None) -> None:
    """The gate withholds a spreadsheet that hides cells, but cannot tell them in a CSV."""
    if _is_shown_whole(privacy, level):
        raise AnchorpressError(
            f"{request.file.name} may have hidden rows or columns, which the level `full` would"
            " publish. Show or delete them and save it as .xlsx or .ods, or use --confidential."
        )


def widened_scope(
    request: Request, holdings: Holdings, earlier: VaultNote, privacy: Privacy
) -> Iterator[str]:
    """A remark, or a refusal if pages that the old version left out would be published."""
    if not (scope := holdings.scope_of(earlier)) or request.pages or request.markdown:
        return
    # A scope in other words may say what the source is about, and leave nothing out.
    if _SOME_PAGES.match(scope) and _is_shown_whole(privacy, holdings.level_of(earlier.id)):
        raise AnchorpressError(
            f"{earlier.id} has the scope “{scope}”, and the level `full` would publish all of"
            f" {request.file.name}. Choose its text with --pages or --markdown, or give the source"
            " the level `cited` first."
        )
    yield f"The old version has the scope “{scope}”. The new one holds the whole file."


def _is_shown_whole(privacy: Privacy, level: str | None) -> bool:
    return level == "full" and not privacy.confidential and privacy.audiences != NOBODY


def own_privacy(request: Request, holdings: Holdings) -> Privacy:
    """What the command and the file ask for, whatever else the vault holds."""
    marks = (*_of_names(request, holdings, ()), *_of_frontmatter(request))
    return strictest_of([Privacy(confidential=request.confidential), *(m.privacy for m in marks)])


def withholds_as_much(privacy: Privacy, other: Privacy) -> bool:
    return privacy.audiences == NOBODY or strictest_of([privacy, other]) == privacy


def privacy_words(privacy: Privacy) -> str:
    if privacy.audiences is None:
        return "confidential"
    limit = f"restricted to {', '.join(sorted(privacy.audiences))}"
    return "confidential and " * privacy.confidential + (
        limit if privacy.audiences else "unpublished"
    )


def how_to_withhold(privacy: Privacy) -> str:
    """Without an edit to the representation, which the manifest would report."""
    if privacy.audiences is None:
        return "To withhold that source's text, put `confidential: true` in its distillate."
    return "To withhold that source's text, list it in takedowns.yml."


def _of_names(request: Request, holdings: Holdings, copies: Sequence[str]) -> Iterator[Mark]:
    """The new files get other names, which would lose these warnings.

    Folders count only within the vault: on macOS, every temporary file lies under `/private`.
    """
    given: list[Path] = [request.file, *filter(None, [request.markdown])]
    places = (place for file in given for place in (file.absolute(), file.resolve()))
    for path in (*(holdings.path_of(place) or place.name for place in places), *copies):
        folder, _, name = path.rpartition("/")
        if word := private_part_of(f"/{folder}/{name.replace('_', ' ')}"):
            yield Mark(_CONFIDENTIAL, f"since {path} says “{word}”")


def _of_frontmatter(request: Request) -> Iterator[Mark]:
    if KINDS.get(request.suffix) == "markdown":
        yield _stated(decoded(request.content), request.file)
    if request.markdown:
        yield _stated(request.given_text or "", request.markdown)


def _stated(markdown: str, file: Path) -> Mark:
    text = re.sub(r"\r\n?", "\n", markdown)
    document = split_frontmatter(text)
    fields = [document.fields]
    # What is no sound frontmatter may still be meant as one, so each of its lines is read alone.
    is_faulty = document.problem not in (None, ABSENT_FRONTMATTER) or document.repeated
    if is_faulty or text.startswith("+++"):
        head = text.removesuffix(document.body) or text.lstrip().partition("\n\n")[0]
        lines = (f"---\n{key}: {value}\n---\n" for key, value in _FIELD.findall(head))
        fields += (split_document(line).fields for line in lines)
    privacy = strictest_of([privacy_from(each) for each in fields])
    return Mark(privacy, f"as the frontmatter of {file.name} says")
