"""A PDF's pages as pictures, for the printer and for a chat group."""

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QRect, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPdf import QPdfDocument

_PICTURE_DPI = 200
_PIXELS_IN_MM = _PICTURE_DPI / 25.4
_MARGIN, _FOOTER = round(6 * _PIXELS_IN_MM), round(15 * _PIXELS_IN_MM)
_WHITE = b"\xff"


class Pdf(QPdfDocument):
    def __init__(self, data: bytes = b"") -> None:
        super().__init__()
        self._source = QBuffer(self)
        self.read(data)

    def read(self, data: bytes) -> None:
        self.close()
        self._source.close()
        if data:
            self._source.setData(QByteArray(data))
            self._source.open(QIODevice.OpenModeFlag.ReadOnly)
            self.load(self._source)

    def image(self, page: int, dpi: int) -> QImage:
        """On white paper. Qt leaves it transparent, which a dark chat would show as black."""
        size = (self.pagePointSize(page) * dpi / 72).toSize()
        paper = QImage(size, QImage.Format.Format_RGB32)
        paper.fill(Qt.GlobalColor.white)
        with QPainter(paper) as painter:
            painter.drawImage(0, 0, self.render(page, size))
        return paper

    def picture(self) -> QImage:
        """The first page, without its footer and the empty paper around it."""
        page = self.image(0, _PICTURE_DPI)
        return page.copy(_inked(page).adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN) & page.rect())


def _inked(page: QImage) -> QRect:
    grey = page.convertToFormat(QImage.Format.Format_Grayscale8)
    pixels, step, width = bytes(grey.constBits()), grey.bytesPerLine(), grey.width()
    lines = (pixels[y * step : y * step + width] for y in range(grey.height()))
    inked = {y: line for y, line in enumerate(lines) if line.strip(_WHITE)}
    # Ink that runs on into the foot of the page, as a diploma's border does, is no footer.
    if (foot := grey.height() - _FOOTER) not in inked:
        inked = {y: line for y, line in inked.items() if y < foot}
    if not inked:
        return page.rect()
    left = width - max(len(line.lstrip(_WHITE)) for line in inked.values())
    right = max(len(line.rstrip(_WHITE)) for line in inked.values())
    return QRect(left, min(inked), right - left, max(inked) - min(inked) + 1)
