"""Parse Markdown, as Obsidian writes it, into prose."""
