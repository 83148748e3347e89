"""Review on the command line: write prompts, read the verdicts, and record them in the vault.

`selection` → `prompts` → `run_reviewer` → `batch` → `plan` → `recording`. Only `recording` writes
to a vault.
"""
