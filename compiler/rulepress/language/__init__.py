"""YAML becomes a typed model. Every error in the rules is found here."""
