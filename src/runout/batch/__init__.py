"""Tables of spots: a row in, the same row with its equities out."""
