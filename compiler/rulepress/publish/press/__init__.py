"""HTML becomes PDF pages, and pages become sheets."""
