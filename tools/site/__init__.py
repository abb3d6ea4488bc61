"""Builds the web app as static files that need no server. See docs/building-the-site.md."""
