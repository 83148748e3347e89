"""A record's rules, grouped by what they check."""
