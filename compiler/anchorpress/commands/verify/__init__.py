"""Check that a site agrees with itself, and with the vault that it is said to come from.

Start at `run.py`. Nothing here trusts the site, or depends on the format that it was built from.
"""
