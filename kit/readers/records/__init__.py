"""Exports of databases and reference managers, and lists kept by hand, as records of sources."""
