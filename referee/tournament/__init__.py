"""Pairing and standings. No files, no database."""
