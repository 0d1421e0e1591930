"""Citations, claims, the support judge and the scorecards."""
