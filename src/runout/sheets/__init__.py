"""Reading and writing tables, whatever they hold."""
