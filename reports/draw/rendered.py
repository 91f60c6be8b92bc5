"""A report as the bytes of its file."""


class Rendered(bytes):
    """`lacking` are the letters that the font could not draw, of which the user must be told."""

    lacking: tuple[str, ...] = ()
