"""The door: users' numbers, lists and text files, read into values."""
