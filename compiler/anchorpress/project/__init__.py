"""What a project has in every format: its files, settings, ledger and review records."""
