"""Helpers that know nothing of search or pages."""
