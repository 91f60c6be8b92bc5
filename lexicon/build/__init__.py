"""Compiles the bundled dictionary from three Debian packages: `python -m lexicon.build`."""
