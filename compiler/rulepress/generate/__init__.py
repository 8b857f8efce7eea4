"""Stage 5: a Game becomes a Python module and rules.json."""
