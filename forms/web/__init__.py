"""The hall's server, and the pages that it gives to phones."""
