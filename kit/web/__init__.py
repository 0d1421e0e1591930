"""Polite fetching, and the scouts that search the web."""
