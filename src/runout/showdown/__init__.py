"""Questions about cards: who wins how often, and why."""
