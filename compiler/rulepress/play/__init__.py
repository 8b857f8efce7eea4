"""Stage 6: the generated module is loaded and run."""
