"""Decks as topics of study: goals, units, plans and the wiki."""
