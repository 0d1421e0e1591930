"""Whoever does a task: built-in workers, or an agent's command."""
