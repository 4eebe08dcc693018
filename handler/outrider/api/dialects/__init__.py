"""Each dialect translates between its callers' wire format and the operations."""
