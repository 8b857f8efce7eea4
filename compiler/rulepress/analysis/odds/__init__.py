"""Exact odds, found by running the generated module down every branch."""
