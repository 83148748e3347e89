"""Find and remove authors' comments."""
