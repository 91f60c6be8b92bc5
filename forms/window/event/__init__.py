"""An event's groups and stages."""
