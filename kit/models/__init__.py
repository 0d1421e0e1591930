"""Words, and the local models: embedder, reranker and entailment."""
