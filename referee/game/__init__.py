"""One game: rule sets, board, events, replay, clocks and notation. No files, no database."""
