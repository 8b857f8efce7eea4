"""The web edition: the book and a play screen, as one page that needs nothing else."""
