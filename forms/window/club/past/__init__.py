"""Importing old tournaments."""
