"""Check a vault, build, sign and verify its site, and load and walk the bundle.

The names in `__all__` are the whole API. All else is private, and may change in any release.
"""

# Every command imports this module, so it imports nothing until a name is asked for.
TYPE_CHECKING = False

__all__ = [
    "AnchorpressError",
    "BuildResult",
    "Bundle",
    "CheckResult",
    "Edge",
    "Finding",
    "Node",
    "Problem",
    "SignResult",
    "VaultError",
    "VerifyResult",
    "build_site",
    "check_vault",
    "load_bundle",
    "sign_site",
    "verify_site",
]

if TYPE_CHECKING:
    from anchorpress.api import (
        AnchorpressError,
        BuildResult,
        Bundle,
        CheckResult,
        Edge,
        Finding,
        Node,
        Problem,
        SignResult,
        VaultError,
        VerifyResult,
        build_site,
        check_vault,
        load_bundle,
        sign_site,
        verify_site,
    )
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from anchorpress import api

        return getattr(api, name)

    def __dir__():
        return sorted({*globals(), *__all__})
