"""Expected failures. Defects in a vault are findings, not exceptions."""


class AnchorpressError(Exception):
    """The command could not run. The message names the cause and is fit to show to a user."""
