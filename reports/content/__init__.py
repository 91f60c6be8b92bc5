"""Each report as plain data."""
