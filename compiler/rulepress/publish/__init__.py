"""Pages, cards and the web edition, and their cache."""
