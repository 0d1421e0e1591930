"""Screening: the sources one by one, the likeliest first, until little is left."""
