"""Pairing a round, its clocks and its results."""
