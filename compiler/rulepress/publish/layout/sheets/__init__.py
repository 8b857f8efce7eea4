"""Character sheets: what is on each, its panels, and its pages."""
