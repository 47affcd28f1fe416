"""The running bot's speed and memory, each beside its baseline."""
