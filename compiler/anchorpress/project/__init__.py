"""Read what projects have in every format: files, settings, ledger and review records."""
