"""Bytes in, text or records out. No reader knows a study."""
