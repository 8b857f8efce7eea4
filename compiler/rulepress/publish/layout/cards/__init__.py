"""Cards: which there are, how each face is filled, and its HTML."""
