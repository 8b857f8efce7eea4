"""A Game becomes a Python module and rules.json."""
