"""Other people's files: rosters, results, word lists and other programs' tournaments."""
