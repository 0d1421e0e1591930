"""Scouted sources: imports, identity and scouts."""
