"""Writing cards from notes, by rules. Every answer is taken from the notes."""
