"""A reader for each site."""
