"""The Telegram transport."""
