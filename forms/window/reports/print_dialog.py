"""Printing a report that belongs to no tournament."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.base.files import draw_report
from forms.window.reports.preview import Preview
from forms.window.reports.printing import print_pdf
from forms.window.widgets import button, row
from reports.content.registry import with_club
from reports.content.report import Report
from reports.language import _


class PrintDialog(Dialog):
    closes_itself = True

    def __init__(self, parent: QWidget, context: Context, title: str, pdf: bytes) -> None:
        super().__init__(parent, context, title, 820)
        # Printing changes nothing, so no change in the tournament stands in its way.
        self.seen.clear()
        self.preview = Preview(context)
        self.preview.show_pdf(pdf)
        self.build((row((self.preview, 1), self.preview.zoom_bar()), 1), confirm=_("Print"))
        self.resize(820, min(640, parent.window().height() - 30))
        self.confirm.setFocus()

    def submit(self) -> None:
        if print_pdf(self, self.context, self.windowTitle(), self.preview.data):
            self.accept()


def print_button(parent: QWidget, context: Context, build: Callable[[], Report]) -> QPushButton:
    def draw() -> None:
        with context.messages.attempt():
            report = with_club(context.desk, build())

            def show(pdf: bytes) -> None:
                PrintDialog(parent, context, report.title, pdf).open()

            job = draw_report(parent, context, report, ".pdf", show)
            made.setEnabled(False)
            job.ended.connect(lambda: made.setEnabled(True))

    made = button(_("Print…"), draw)
    return made
