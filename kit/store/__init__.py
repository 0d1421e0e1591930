"""The study folder, typed records and safe writes."""
