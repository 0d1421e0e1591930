"""Whoever does a task: built-in workers, an agent's command, a chat model."""
