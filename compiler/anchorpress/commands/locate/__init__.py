"""Compare every passage and quotation with its original, and keep the results."""
