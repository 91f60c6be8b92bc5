"""Sending a report to the printer, through the system's dialog."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPageSize, QPainter, QTransform
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QProgressBar, QProgressDialog, QWidget

from forms.window.base.context import Context
from forms.window.base.files import draw_report, listed_report
from forms.window.base.pdf_pictures import Pdf
from reports.language import _

_PRINT_DPI = 300
_DRAWING = "drawing for the printer"


def print_report(
    parent: QWidget,
    context: Context,
    name: str,
    round_: int | None = None,
    table: int | None = None,
    category: str = "",
) -> None:
    """A report of the tournament in view, by its name in the registry, with no preview."""
    # A second press, while the pages are being drawn, must not print them twice.
    if parent.property(_DRAWING):
        return
    with context.messages.attempt():
        report = listed_report(context, name, round_, table, category=category)
        job = draw_report(
            parent, context, report, ".pdf", partial(print_pdf, parent, context, report.title)
        )
        parent.setProperty(_DRAWING, True)
        job.ended.connect(lambda: parent.setProperty(_DRAWING, False))


def print_pdf(parent: QWidget, context: Context, title: str, data: bytes) -> bool:
    """False if the referee thought better of it."""
    # A document of its own, since a preview may change while the pages go out.
    pdf = Pdf(data)
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    # The pages have their own margins.
    printer.setFullPage(True)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pdf.pageCount())
    if agreed := bool(dialog.exec()):
        _send(parent, context, pdf, printer)
    dialog.deleteLater()
    return agreed


def _pages_asked(printer: QPrinter, count: int) -> list[int]:
    """Qt leaves the range and the order to the program, and the copies if the driver has none."""
    ranges = printer.pageRanges()
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copies if printer.collateCopies() else [p for p in pages for _n in range(copies)]


def _send(parent: QWidget, context: Context, pdf: Pdf, printer: QPrinter) -> None:
    if not (pages := _pages_asked(printer, pdf.pageCount())):
        text = _("Nothing was printed: the report ends at page {page}.")
        context.messages.refused.emit(text.format(page=pdf.pageCount()))
        return
    painter = QPainter()
    if not painter.begin(printer):
        context.messages.refused.emit(_("The printer cannot be reached."))
        return
    progress = QProgressDialog(_("Printing…"), _("Cancel"), 0, len(pages), parent)
    progress.setWindowTitle(_("Print"))
    progress.setBar(QProgressBar(textVisible=False, maximum=len(pages)))
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(400)
    for done, page in enumerate(pages):
        progress.setValue(done)
        QApplication.processEvents()
        if progress.wasCanceled():
            printer.abort()
            break
        if done:
            printer.newPage()
        image, paper = pdf.image(page, _PRINT_DPI), printer.paperRect(QPrinter.Unit.DevicePixel)
        if (image.width() > image.height()) != (paper.width() > paper.height()):
            image = image.transformed(QTransform().rotate(-90))
        fit = image.size().toSizeF().scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
        spare = (paper.size() - fit) / 2
        painter.drawImage(QRectF(spare.width(), spare.height(), fit.width(), fit.height()), image)
    painter.end()
    progress.reset()
    progress.deleteLater()
