"""A rules compiler for tabletop games."""
