"""The phones at the tables: setting them up, and their calls."""
