"""Commands: discover."""
