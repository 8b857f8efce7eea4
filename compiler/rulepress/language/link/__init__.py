"""Names are resolved and the YAML becomes a frozen Game."""
