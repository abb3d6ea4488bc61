"""Questions about chips: the price of a call, bluffs, side pots, tournaments and bankrolls."""
