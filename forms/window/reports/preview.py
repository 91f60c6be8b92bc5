"""A report on screen, as it will be printed."""

from functools import partial

from PySide6.QtCore import QMargins, QPoint, Qt, Signal
from PySide6.QtGui import QIcon, QWheelEvent
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QApplication, QFrame, QProgressBar, QPushButton, QVBoxLayout

from forms.window.base.background import Job
from forms.window.base.context import Context
from forms.window.base.pdf_pictures import Pdf
from forms.window.widgets import Callback, button, column, row, shortcut, theme, tip
from forms.window.widgets.shield import shielded
from reports.content.report import Report
from reports.draw.export import render
from reports.draw.rendered import Rendered
from reports.language import _, letters_text

_STEP, _SMALLEST, _LARGEST = 1.25, 0.2, 4.0
_WHEEL_NOTCH = 120


class Preview(QPdfView):
    """`data` is the PDF of its `report`, or empty while that is being drawn."""

    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._job: Job | None = None
        self.report: Report | None = None
        self.data = b""
        self.pdf = Pdf()
        self.pdf.setParent(self)
        self.setDocument(self.pdf)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setDocumentMargins(QMargins(6, 6, 6, 6))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.fit_width()
        self.setAccessibleName(_("Preview"))
        self._busy = QProgressBar(textVisible=False, maximum=0)
        self._busy.setFixedWidth(120)
        self._busy.hide()
        self.setLayout(column(None, row(None, self._busy, None), None))

    def show_report(self, report: Report | None) -> None:
        if report and report == self.report and (self.data or self._job):
            return
        self.report = report
        if self._job:
            self._job.cancel()
        self.show_pdf(b"")
        if report:
            self._job = Job(self._context, self.show_pdf, render, report, ".pdf")
            self._job.ended.connect(self._ended)
            self._busy.show()

    @property
    def warning(self) -> str:
        """About the letters that the font lacks, if there are any."""
        return letters_text.warning(self.data.lacking if isinstance(self.data, Rendered) else ())

    def _ended(self) -> None:
        self._job = None
        self._busy.hide()

    def show_pdf(self, data: bytes) -> None:
        self.data = data
        self.pdf.read(data)
        self.verticalScrollBar().setValue(0)
        self.horizontalScrollBar().setValue(0)
        self.changed.emit()

    @property
    def scale(self) -> float:
        """Qt's own zoom factor means nothing while a page is fitted to the view."""
        if self.zoomMode() is QPdfView.ZoomMode.Custom or not self.data:
            return self.zoomFactor()
        page = self.pdf.pagePointSize(0) * QApplication.primaryScreen().logicalDotsPerInch() / 72
        room = self.viewport().size().shrunkBy(self.documentMargins())
        across, down = room.width() / page.width(), room.height() / page.height()
        return across if self.zoomMode() is QPdfView.ZoomMode.FitToWidth else min(across, down)

    def zoom(self, steps: float, around: QPoint | None = None) -> None:
        """What is at that point stays there. Left out, it is the middle of the top edge."""
        around = around or QPoint(self.viewport().width() // 2, 0)
        bars = (self.horizontalScrollBar(), around.x()), (self.verticalScrollBar(), around.y())
        shares = [(bar.value() + at) / max(bar.maximum() + bar.pageStep(), 1) for bar, at in bars]
        self.setZoomFactor(min(max(self.scale * _STEP**steps, _SMALLEST), _LARGEST))
        self.setZoomMode(QPdfView.ZoomMode.Custom)
        for (bar, at), share in zip(bars, shares, strict=True):
            bar.setValue(round(share * (bar.maximum() + bar.pageStep())) - at)

    def fit_width(self) -> None:
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)

    def fit_page(self) -> None:
        self.setZoomMode(QPdfView.ZoomMode.FitInView)

    @shielded
    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(event.angleDelta().y() / _WHEEL_NOTCH, event.position().toPoint())
        else:
            super().wheelEvent(event)

    def zoom_bar(self) -> QVBoxLayout:
        """The buttons stand beside the page, since a small screen has no height to spare."""
        self.zoom_buttons = [
            self._zoom_button("zoom-in", _("Zoom in"), partial(self.zoom, 1), "Ctrl++", "Ctrl+="),
            self._zoom_button("zoom-out", _("Zoom out"), partial(self.zoom, -1), "Ctrl+-"),
            self._zoom_button("fit-width", _("Fit the width"), self.fit_width, "F7"),
            self._zoom_button("fit-page", _("Whole page"), self.fit_page, "F8"),
        ]
        return column(*self.zoom_buttons, None, spacing=4)

    def _zoom_button(self, icon: str, text: str, action: Callback, *keys: str) -> QPushButton:
        made = button("", action)
        made.setIcon(QIcon(str(theme.FOLDER / "icons" / f"{icon}.svg")))
        made.setFixedSize(32, 32)
        made.setProperty("repeats", True)
        made.setAccessibleName(text)
        made.setToolTip(tip(f"{text}  {keys[0]}"))
        for each in keys:
            shortcut(self, each, action).setAutoRepeat(True)
        return made
