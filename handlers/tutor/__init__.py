"""The tutor: explanations, summaries, generated cards and practice."""
