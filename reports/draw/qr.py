"""QR codes as rows of dots."""

import segno
from segno.helpers import make_wifi_data


def rows(text: str) -> list[list[bool]]:
    """True is dark. The white rim that a camera needs is included."""
    # A reader has to guess the encoding of a Wi-Fi name such as Niš, unless the code names it.
    code = segno.make_qr(text, error="m", encoding="utf-8", eci=not text.isascii())
    return [[bool(dot) for dot in dots] for dots in code.matrix_iter(border=4)]


def wifi_text(name: str, password: str) -> str:
    """What makes a phone's camera offer to join that network."""
    return make_wifi_data(name, password or None, "WPA" if password else "nopass") if name else ""
