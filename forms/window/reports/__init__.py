"""Standings, and what is printed."""
