"""The study day: sessions, the survey, the timer and progress."""
