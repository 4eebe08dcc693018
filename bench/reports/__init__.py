"""A run's verdicts, and its tables and plots in the terminal, as JSON and as a page."""
