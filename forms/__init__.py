"""What a person touches: the window and the command line."""

# The build reads it from here too, so no installed metadata is needed.
__version__ = "0.2.0"
