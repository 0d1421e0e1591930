"""The domain map: its axes and policy, edits and their undo, and placing sources on it."""
