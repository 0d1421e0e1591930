"""Words, the embedder, the entailment model and the chat endpoint."""
