"""Charts, notebook screens and the shareable page."""
