"""Chapters become topics, and then galleys. These come back as strips, to be cut into pages."""
