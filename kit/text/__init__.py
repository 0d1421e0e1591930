"""Words, sentences, figures, addresses and Markdown: what works on any text, with no model and no study."""
