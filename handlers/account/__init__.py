"""The learner: the welcome, settings and access."""
