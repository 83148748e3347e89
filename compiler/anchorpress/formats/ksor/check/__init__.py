"""What a record's rules find. `concept_rules` and `record_rules` document each code."""
