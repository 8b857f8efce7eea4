"""Stage 3: names are resolved and the YAML becomes a frozen Game."""
