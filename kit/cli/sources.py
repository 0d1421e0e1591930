"""Commands: sources."""
