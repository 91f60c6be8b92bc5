"""Printing a report that belongs to no tournament."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton, QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.reports.preview import Preview
from forms.window.widgets import button
from reports.content.registry import with_club
from reports.content.report import Report
from reports.draw.export import render
from reports.language import _


class PrintDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, title: str, pdf: bytes) -> None:
        super().__init__(parent, context, title, 820)
        self.preview = Preview(context)
        self.preview.show_pdf(pdf)
        self.build((self.preview, 1), confirm=_("Print"))
        self.resize(820, 640)
        self.confirm.setFocus()

    def submit(self) -> None:
        self.preview.print_out(self.windowTitle())


def print_button(parent: QWidget, context: Context, build: Callable[[], Report]) -> QPushButton:
    def draw() -> None:
        with context.messages.attempt():
            report = with_club(context.desk, build())

            def show(pdf: bytes) -> None:
                PrintDialog(parent, context, report.title, pdf).open()

            job = Background(parent, context, report.title, show, render, report, ".pdf").job
            made.setEnabled(False)
            job.ended.connect(lambda: made.setEnabled(True))

    made = button(_("Print…"), draw)
    return made
