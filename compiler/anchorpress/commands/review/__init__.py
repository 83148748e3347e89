"""Review outside the browser: select pairs, write prompts, read verdicts back, and book them.

`selection` → `prompts` → a reviewer (`asking`) → `batch` → `plan` → `recording`. Only `recording`
writes into a vault.
"""
