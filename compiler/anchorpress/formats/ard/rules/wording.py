"""ARD's six prose warnings. Each marks a line to look at again, and none finds a line untrue."""

from anchorpress.checks.rule import Example, Rule
from anchorpress.formats.ard.rules.chains import BRIEF

_PLAIN = "The berth is used all year."


def _rule(code: str, summary: str, why: str, fix: str, wrong: str) -> Rule:
    why += " It is raised once for a line at most, and never in frontmatter or a code block."
    example = Example(BRIEF, _PLAIN, wrong)
    return Rule(code=code, level="warning", summary=summary, why=why, fix=fix, example=example)


DECIMAL = _rule(
    "decimal-with-attribution",
    "An exact figure is attributed to a paper or its authors.",
    "Such figures are easily misremembered, and look exact all the same. Attestations are exempt.",
    "Check the figure against the attestation.",
    "The paper puts the rate at 0.42.",
)
VERSION = _rule(
    "version-number",
    "A version number has no attestation behind it.",
    """Versions are easily misremembered. Attestations, URLs and inline code are exempt, and so is
    a line that cites an attestation with the same number.""",
    "Cite an attestation that gives the version.",
    "The gauge runs v4.2.",
)
COUNT = _rule(
    "count-without-unit-citation",
    "A count stands on a line with no citation.",
    """A count of pages, lines, users or the like reads as measured. Attestations and inline code
    are exempt.""",
    "Cite where the count comes from.",
    "The log has 900 pages.",
)
SUPERLATIVE = _rule(
    "comparative-superlative",
    "A superlative or an exact tally claims knowledge of the whole field.",
    """“The fastest”, “the only” and “exactly three” hold only if everything else was looked at too.
    Block quotes are exempt.""",
    "Say what was compared, or quote the source that makes the claim.",
    "It is the fastest dredger.",
)
FEATURE = _rule(
    "named-feature-claim",
    "Something named is said to have a feature.",
    "What a product supports or provides is easily assumed from similar products.",
    "Check the feature against the attestation.",
    "Tidelog supports two gauges.",
)
EFFORT = _rule(
    "composed-effort-estimate",
    "A span of time is given that may be the writer's own estimate.",
    """A range such as “3–5 weeks” is seldom in a source. Attestations and block quotes are
    exempt.""",
    "Quote the source's estimate, or leave it out.",
    "The work takes 3–5 weeks.",
)

RULES = (DECIMAL, VERSION, COUNT, SUPERLATIVE, FEATURE, EFFORT)
