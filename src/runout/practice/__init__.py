"""Drills: deal a question from a seed, and mark an answer to it."""
