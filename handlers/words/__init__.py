"""The vocabulary: adding words, the quiz and the morning."""
