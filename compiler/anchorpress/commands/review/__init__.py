"""Review outside the browser: select pairs, write prompts, read verdicts back, and book them.

`selection` → `prompts` → a reviewer (`asking`) → `batch` → `plan` → `booking`. Only `booking`
writes into a vault.
"""
