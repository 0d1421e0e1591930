"""Words, sentences, figures and addresses: what works on any text, with no model and no study."""
