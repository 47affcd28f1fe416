"""Decks: cards from notes, their review, tests and search."""
