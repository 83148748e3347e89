"""ARD's rules, grouped by what they check."""
