"""The model-written English–Russian dictionary."""
