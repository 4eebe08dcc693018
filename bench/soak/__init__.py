"""Soaks the server with 200 callers, and others that stall, while engines fail. Then it overloads it."""
