"""The command line: read arguments, call the library, show the result."""
