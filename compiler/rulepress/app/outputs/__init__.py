"""A folder of outputs, which may hold the designer's own work too."""
