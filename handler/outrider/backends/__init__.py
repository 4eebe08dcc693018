"""The configured engines, joined to their transports, keys and memory so that a race can ask them."""
