"""Checks that need the whole game."""
