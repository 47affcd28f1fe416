"""Bringing a collection in, taking it out, and erasing it."""
