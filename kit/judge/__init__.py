"""Whether a source bears a claim out: by its words, by rules on figures, and by an entailment model."""
