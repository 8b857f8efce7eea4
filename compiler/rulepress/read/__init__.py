"""Stage 1: files become text, lists and mappings that remember where they were typed."""
