"""Spreading a topic into axes, by its sources and by the framework for its kind of question."""
