"""awase: short exercises on the code that a learner has sent."""
