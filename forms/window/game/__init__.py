"""The page on which one game is recorded."""
