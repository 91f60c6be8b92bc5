"""Sending a report to the printer, through the system's dialog."""

from functools import partial
from itertools import count

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication, QProgressBar, QProgressDialog, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.base.files import draw_report, listed_report, save_file
from forms.window.base.pdf_pictures import Pdf
from forms.window.reports.print_job import Trouble, print_pages
from reports.language import _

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
    """True if every page went to the printer."""
    # Windows would show no dialog, and give no reason.
    if not QPrinterInfo.availablePrinterNames():
        text = _(
            "No printer is installed on this computer. Add one in the system's settings, or save "
            "a PDF and print it elsewhere."
        )
        _explain(parent, context, title, data, Trouble(text))
        return False
    # A document of its own, since a preview may change while the pages go out.
    pdf = Pdf(data)
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    # The pages have their own margins.
    printer.setFullPage(True)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pdf.pageCount())
    agreed = dialog.exec()
    dialog.deleteLater()
    if agreed and (trouble := _print(parent, pdf, printer)):
        _explain(parent, context, title, data, trouble)
        return False
    return bool(agreed)


def _pages_asked(printer: QPrinter, length: int) -> list[int]:
    """Qt leaves the range and the order to the program, and the copies if the driver has none."""
    ranges = printer.pageRanges()
    pages = [page for page in range(length) if ranges.isEmpty() or ranges.contains(page + 1)]
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copies if printer.collateCopies() else [p for p in pages for _n in range(copies)]


def _print(parent: QWidget, pdf: Pdf, printer: QPrinter) -> Trouble | None:
    if not (pages := _pages_asked(printer, pdf.pageCount())):
        text = _("Nothing was printed: the report ends at page {page}.")
        return Trouble(text.format(page=pdf.pageCount()), offer_pdf=False)
    progress = QProgressDialog("", _("Cancel"), 0, len(set(pages)) + len(pages), parent)
    progress.setWindowTitle(_("Print"))
    progress.setBar(QProgressBar(textVisible=False, maximum=progress.maximum()))
    progress.setMinimumWidth(360)
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.show()
    steps = count()

    def go_on(text: str) -> bool:
        if not progress.wasCanceled():
            progress.setLabelText(text)
            progress.setValue(next(steps))
            QApplication.processEvents()
        return not progress.wasCanceled()

    try:
        return print_pages(pdf, pages, printer, go_on)
    finally:
        progress.hide()
        progress.deleteLater()


def _explain(parent: QWidget, context: Context, title: str, data: bytes, trouble: Trouble) -> None:
    save = (_("Save as PDF…"), partial(save_file, parent, context, title, ".pdf", data))
    answers = [save] if trouble.offer_pdf else []
    question = Question(parent, context, _("Print"), trouble.text, *answers, dismiss=_("Close"))
    question.ignore_doubled_enter()
