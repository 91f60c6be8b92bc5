"""Old tournaments in tables: lists of games, crosstables and final tables."""
