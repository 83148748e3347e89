"""The options that the `review` commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from anchorpress.cli import arguments
from anchorpress.commands.review.selection import SCOPES
from anchorpress.parsing.fields import strict_date
from anchorpress.support.source_date import is_future

F = TypeVar("F", bound=Callable[..., Any])


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def _day(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    if typed is not None and not strict_date(typed):
        raise click.BadParameter("Write a valid date as YYYY-MM-DD.")
    if typed is not None and is_future(typed):
        raise click.BadParameter(f"{typed} is in the future.")
    return typed


selection = _together(
    arguments.vault,
    click.option(
        "--scope",
        type=click.Choice(list(SCOPES)),
        help="Which pairs. `all` means source and assertion pairs, and is the default unless there "
        "are none. By default, `judge` takes chapter pairs too.",
    ),
    click.option("--path", metavar="PREFIX", default="", help="Only notes with this path prefix."),
    arguments.config,
    arguments.source_format,
)
narrowing = _together(
    click.option(
        "--pending", is_flag=True, help="Only pairs that have no verdict on their current texts."
    ),
    click.option(
        "--doubtful",
        is_flag=True,
        help="Only pairs with an open query on a figure or a quotation, or with a negation. "
        "Without --scope, of every scope.",
    ),
)
recording = _together(
    click.option("--apply", is_flag=True, help="Save the verdicts and write the check dates."),
    click.option(
        "--date",
        metavar="DATE",
        callback=_day,
        help="Record this date in place of the verdicts' own dates.",
    ),
    click.option("--reviewer", metavar="NAME", help="Who judged. The site shows this name."),
    arguments.computations,
)
