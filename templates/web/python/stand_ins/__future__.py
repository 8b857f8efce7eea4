"""Brython itself acts on the import."""

annotations = None
