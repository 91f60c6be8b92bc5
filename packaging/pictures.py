"""The program's icons and the installer's side picture, drawn from the one SVG."""

import io
import sys
from pathlib import Path

from contents import ROOT

ICON = ROOT / "forms" / "window" / "widgets" / "icons" / "kvizovka.svg"
# Twice the size that NSIS gives it, so that it is sharp on a scaled screen.
_SIDE, _SIDE_COLOUR, _SIDE_ICON = (328, 628), "#12302a", 192


def draw(folder: Path) -> None:
    from PIL import Image
    from PySide6.QtCore import QBuffer, QSize
    from PySide6.QtGui import QImageReader, QImageWriter

    reader, png = QImageReader(str(ICON)), QBuffer()
    reader.setScaledSize(QSize(1024, 1024))
    if not QImageWriter(png, b"png").write(reader.read()):
        sys.exit(f"could not draw {ICON}: {reader.errorString()}")
    folder.mkdir(parents=True, exist_ok=True)
    with Image.open(io.BytesIO(png.data().data())) as image:
        image.save(folder / "kvizovka.ico")
        image.save(folder / "kvizovka.icns")
        small = image.resize((_SIDE_ICON, _SIDE_ICON), Image.Resampling.LANCZOS)
    side = Image.new("RGB", _SIDE, _SIDE_COLOUR)
    margin = (side.width - small.width) // 2
    side.paste(small, (margin, margin), small)
    side.save(folder / "side.bmp")
