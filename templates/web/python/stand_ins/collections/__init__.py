"""These small files stand in for the standard library, as far as a rules module uses it."""
