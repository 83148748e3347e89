"""Whether a site agrees with itself, and with the vault that it is said to come from.

Nothing here trusts the site, and nothing asks which format it was built from.
"""

from anchorpress.commands.verify.result import CHECKS, Problem, Verification
from anchorpress.commands.verify.run import verify_site

__all__ = ["CHECKS", "Problem", "Verification", "verify_site"]
