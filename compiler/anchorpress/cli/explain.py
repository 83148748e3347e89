"""`anchorpress explain`: print a rule's documentation."""

import click

from anchorpress.cli.reports.rule_reference import explain
from anchorpress.formats.registry import rules_by_code
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.suggestions import nearest


def _codes(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return [code for code in rules_by_code() if code.upper().startswith(typed.upper())]


@click.command("explain")
@click.argument("code", required=False, shell_complete=_codes)
def command(code: str | None) -> None:
    """Say what a finding's code means. Without a code, list them all."""
    rules = {name.upper(): rule for name, rule in rules_by_code().items()}
    if code is None:
        width = max(map(len, rules))
        click.echo("\n".join(f"{r.code:{width}}  {r.summary}" for r in rules.values()))
    elif rule := rules.get(code.upper()):
        click.echo(explain(rule), nl=False)
    else:
        near = nearest(code.upper(), rules)
        advice = f" Did you mean {rules[near].code}?" if near else ""
        raise AnchorpressError(f"{code} is not a finding's code.{advice}")
