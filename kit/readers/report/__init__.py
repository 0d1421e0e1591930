"""A report as claims, each with the sources that it cites."""
