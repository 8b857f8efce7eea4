"""Stage 4: checks that need the whole game."""
