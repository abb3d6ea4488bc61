"""Questions about many hands: statistics, the graph and the list."""
