"""The model is printed as a Python module, which is then loaded and played."""
