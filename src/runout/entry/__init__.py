"""A hand with no history: the player enters it step by step, and it becomes a PHH history."""
