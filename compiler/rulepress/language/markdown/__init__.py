"""Markdown: whole chapters, and the bold, italics and links of all other text."""
