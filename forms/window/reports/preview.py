"""A PDF on screen, and on paper through the system's dialog."""

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QProgressDialog

from forms.window.base.context import Context
from reports.language import _

_PRINT_DPI = 300


class Preview(QPdfView):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.data = b""
        self._buffer = QBuffer(self)
        self.pdf = QPdfDocument(self)
        self.setDocument(self.pdf)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self.setAccessibleName(_("Preview"))

    def show_pdf(self, data: bytes) -> None:
        self.data = data
        self.pdf.close()
        self._buffer.close()
        if data:
            self._buffer.setData(QByteArray(data))
            self._buffer.open(QIODevice.OpenModeFlag.ReadOnly)
            self.pdf.load(self._buffer)

    def print_out(self, title: str) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(title)
        # The pages have their own margins.
        printer.setFullPage(True)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, self.pdf.pageCount())
        if dialog.exec():
            self._send(printer)
        dialog.deleteLater()

    def _send(self, printer: QPrinter) -> None:
        # A document of its own, since the preview may change while the pages go out.
        source, pdf = QBuffer(), QPdfDocument()
        source.setData(QByteArray(self.data))
        source.open(QIODevice.OpenModeFlag.ReadOnly)
        pdf.load(source)
        pages = range(max(printer.fromPage(), 1) - 1, printer.toPage() or pdf.pageCount())
        painter = QPainter()
        if not painter.begin(printer):
            self._context.messages.refused.emit(_("The printer cannot be reached."))
            return
        progress = QProgressDialog(_("Printing…"), _("Cancel"), 0, len(pages), self)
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
            size = pdf.pagePointSize(page) * _PRINT_DPI / 72
            image = pdf.render(page, QSize(round(size.width()), round(size.height())))
            paper = printer.paperRect(QPrinter.Unit.DevicePixel)
            if (size.width() > size.height()) != (paper.width() > paper.height()):
                image = image.transformed(QTransform().rotate(-90))
            fit = image.size().toSizeF().scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
            painter.drawImage(QRectF(0, 0, fit.width(), fit.height()), image)
        painter.end()
        progress.deleteLater()
