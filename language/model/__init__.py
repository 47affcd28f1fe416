"""The optional language model: its client, its prompts, and the checks on what it says."""
