"""A tournament's settings and the program's preferences."""
