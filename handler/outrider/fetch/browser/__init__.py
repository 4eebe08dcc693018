"""Reads a page after its scripts have run. Playwright is imported only when the first page is asked for."""

from outrider.fetch.browser.browser import Browser
from outrider.fetch.browser.chromium import BrowserUnavailable

__all__ = ["Browser", "BrowserUnavailable"]
