"""Commands: claims."""
