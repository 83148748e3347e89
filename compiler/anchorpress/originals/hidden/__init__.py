"""Find what an original holds beside the text that is compared, before the file is published."""
