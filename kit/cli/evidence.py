"""Commands: evidence."""
