"""What hands make on a board: made hands and draws, and how ranges hit."""
