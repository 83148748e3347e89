"""Review on the command line: write prompts, read the verdicts, and record them in the vault.

`selection` → `run_reviewer` → `lines` → `batch` → `new_records` → `plan` → `recording`. Only
`recording` writes to a vault.
"""
