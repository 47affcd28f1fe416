"""The conversations: a subfolder for each feature, and the router that chooses among them."""
