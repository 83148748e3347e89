"""`anchorpress explain`."""

import click

from anchorpress.cli.reports.rule_reference import explain
from anchorpress.formats.registry import ALL_RULES
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.suggestions import nearest

_BY_NAME = {code.upper(): rule for code, rule in ALL_RULES.items()}


def _codes(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return [code for code in ALL_RULES if code.upper().startswith(typed.upper())]


@click.command("explain")
@click.argument("code", required=False, shell_complete=_codes)
def command(code: str | None) -> None:
    """Say what a finding's code means. Without a code, list them all."""
    if code is None:
        width = max(map(len, ALL_RULES))
        click.echo("\n".join(f"{r.code:{width}}  {r.summary}" for r in ALL_RULES.values()))
    elif rule := _BY_NAME.get(code.upper()):
        click.echo(explain(rule), nl=False)
    else:
        near = nearest(code.upper(), _BY_NAME)
        advice = f" Did you mean {_BY_NAME[near].code}?" if near else ""
        raise AnchorpressError(f"{code} is not a finding's code.{advice}")
