"""What the referee knows and does."""
