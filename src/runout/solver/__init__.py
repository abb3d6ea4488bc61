"""Heads-up play after the flop: the betting tree, and its solution."""
