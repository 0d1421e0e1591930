"""What leaves a study: the brief in its three forms, a report with comments, and tables."""
