"""Rules for computations that failed, and for scripts that were not allowed to run."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.project.consent import NO_CONSENT
from anchorpress.support.printing import counted


def _failures(context: RuleContext) -> Iterator[Defect]:
    for path, line, message, quoted in context.failures:
        yield Defect(path, line, message, quoted=quoted)


COMPUTATION = VaultRule(
    code="E-COMPUTATION",
    summary="A computation cannot run, or does not give its stated result.",
    why="""A statement about data needs a script in `tools/analysis/` that takes no
    arguments. It is run from the vault's root, and what it prints, trimmed, must equal the stated
    result. One that fails, runs over 60 seconds, prints over 1 MB or leaves processes behind
    is stopped.""",
    fix="Correct the script or the stated result, and review the statement again.",
    example=Example("20_distillates/data/readings.md", "→ `310`", "→ `300`"),
    across=_failures,
)


def _unconsented(context: RuleContext) -> Iterator[Defect]:
    if scripts := context.unconsented:
        yield Defect(
            None, None, f"Not run, for lack of consent: {counted(len(scripts), 'script')}."
        )


UNTRUSTED = VaultRule(
    code=NO_CONSENT,
    summary="The vault's scripts were not run, since you have not allowed it.",
    why="""A script can do whatever you can, so none runs without your consent. The stated results
    were not checked, and a site says so. `--no-computations` skips the scripts without this
    warning. A vault's own settings cannot waive it.""",
    fix="Read tools/analysis/. If you trust it, pass --computations, or run `anchorpress trust`"
    " on the vault.",
    across=_unconsented,
    waivable=False,
    for_author=True,
)
