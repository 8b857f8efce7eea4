"""Stage 8: HTML becomes PDF pages, and pages become sheets."""
