"""Schedules, the markers that end their tasks, and the status that follows from both."""
