"""Hand-history text to one `Hand` model, replayed and balanced. A file for each site; no equity here."""
