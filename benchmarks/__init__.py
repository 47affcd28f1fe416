"""Measurements of quality and speed. `docs/` holds the current figures."""
