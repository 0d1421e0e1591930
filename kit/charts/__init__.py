"""Altair charts of the tables, and their pictures."""
