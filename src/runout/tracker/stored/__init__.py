"""Hands that are kept: in the database, or in memory for as long as a page shows them."""
