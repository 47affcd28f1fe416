"""Readers and writers of decks and word lists."""
