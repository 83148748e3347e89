"""A vault's rules, grouped by what they check."""
