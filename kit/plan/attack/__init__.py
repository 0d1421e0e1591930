"""The completeness attack and its gate: what the plan left out, and whether collection may start."""
