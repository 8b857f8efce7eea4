"""Files become text, lists and mappings that remember where they were typed."""
