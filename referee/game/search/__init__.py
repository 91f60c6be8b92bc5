"""The searches: the best moves for a rack, and the boards behind a score sheet."""
