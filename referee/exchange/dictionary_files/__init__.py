"""The formats of clubs' dictionaries and word lists. `word_list` is the way in."""
