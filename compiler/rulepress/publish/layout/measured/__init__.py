"""Blocks measured part by part, so that cards and handouts are filled before they are laid out."""
