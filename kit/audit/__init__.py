"""Reports under audit: their citations and claims, the verdicts on those, and the scorecards."""
