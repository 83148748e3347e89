"""Follow each figure and quoted phrase from a text down to its evidence."""
