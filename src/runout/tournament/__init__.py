"""What chips are worth in prize money, and the decisions that turn on it."""
