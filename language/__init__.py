"""What the bot knows of English and Russian: the dictionary, grading and speech."""
