"""Requests, replies, outcomes and errors, each declared once."""
