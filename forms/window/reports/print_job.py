"""A print job, and the truth about how far it came.

Qt cannot take a job back on Windows or Linux. So every page is drawn before the job begins, and a
Cancel until then sends nothing.
"""

import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtPrintSupport import QPrinter

from forms.window.base.pdf_pictures import Pdf
from reports.language import _

_PRINT_DPI = 300
_FAILED = (QPrinter.PrinterState.Error, QPrinter.PrinterState.Aborted)

# Shows what comes next, and is false once the referee has cancelled.
GoOn = Callable[[str], bool]


class Trouble(NamedTuple):
    text: str
    offer_pdf: bool = True


class _Sheet:
    """A page's picture, packed, since each takes 35 MB."""

    def __init__(self, image: QImage) -> None:
        self._shape = image.width(), image.height(), image.bytesPerLine(), image.format()
        self._packed = zlib.compress(image.constBits(), 1)

    def paint(self, painter: QPainter, paper: QRectF) -> None:
        pixels = zlib.decompress(self._packed)
        # A copy, since a printer may keep the picture longer than these bytes live.
        image = QImage(pixels, *self._shape).copy()
        if (image.width() > image.height()) != (paper.width() > paper.height()):
            image = image.transformed(QTransform().rotate(-90))
        fit = image.size().toSizeF().scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
        spare = (paper.size() - fit) / 2
        painter.drawImage(QRectF(spare.width(), spare.height(), fit.width(), fit.height()), image)


def print_pages(pdf: Pdf, pages: Sequence[int], printer: QPrinter, go_on: GoOn) -> Trouble | None:
    sheets: dict[int, _Sheet] = {}
    for page in dict.fromkeys(pages):
        if go_on(_("Preparing page {page}…").format(page=page + 1)):
            sheets[page] = _Sheet(pdf.image(page, _PRINT_DPI))
    if not go_on(_("Printing…")):
        return Trouble(_("Printing was cancelled. Nothing was sent to the printer."), False)
    painter = QPainter()
    if not painter.begin(printer):
        return Trouble(f"{_('The printer cannot be reached.')} {_('Nothing was printed.')}")
    try:
        trouble = _send(sheets, pages, printer, painter, go_on)
    finally:
        ended = painter.end()
    if trouble or (ended and printer.printerState() not in _FAILED):
        return trouble
    text = _(
        "The printer did not finish the job, so page {page} and those before it may be missing."
    )
    return Trouble(text.format(page=pages[-1] + 1))


def _send(
    sheets: Mapping[int, _Sheet],
    pages: Sequence[int],
    printer: QPrinter,
    painter: QPainter,
    go_on: GoOn,
) -> Trouble | None:
    for done, page in enumerate(pages):
        sent = _("Pages sent to the printer: {done} of {all}.").format(done=done, all=len(pages))
        if done and not go_on(_("Printing…")):
            printer.abort()
            stop = _("To stop those too, cancel the job on the printer or in its queue.")
            return Trouble(f"{_('Printing was cancelled.')} {sent} {stop}", False)
        if turned := not done or printer.newPage():
            sheets[page].paint(painter, printer.paperRect(QPrinter.Unit.DevicePixel))
        if not turned or printer.printerState() in _FAILED:
            failed = _("The printer failed at page {page}.").format(page=page + 1)
            return Trouble(f"{failed} {sent}")
    return None
