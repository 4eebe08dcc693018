"""The simulated web: what its sites do and say, and the process that serves them."""
