"""A player's own hands: results, all-in luck, and the price of each bet."""
