"""Schedules, the markers that end their tasks, and the board that shows both."""
