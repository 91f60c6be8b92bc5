"""The alphabet, control dictionaries and verdicts."""
