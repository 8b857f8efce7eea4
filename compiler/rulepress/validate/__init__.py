"""Stage 2: the shape of the YAML is checked against the schema."""
