"""The challenge desk."""
