"""The local web app: an HTTP face on the library, and the page that uses it."""
