"""The drill of a player's own mistakes."""
