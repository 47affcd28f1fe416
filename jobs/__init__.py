"""The clock: turns timers that fell due into events, and does the housekeeping."""
