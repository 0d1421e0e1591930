"""A claim's figures and comparisons, held against a source's cells and figures with no model."""
