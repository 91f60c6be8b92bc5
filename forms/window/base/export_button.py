"""The button that saves a page's report."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.widgets import MenuButton
from reports.content.report import Report
from reports.language import _


def export_button(parent: QWidget, context: Context, build: Callable[[], Report]) -> MenuButton:
    def export(ending: str) -> None:
        # Not at the top: it loads every report, which the window's start must not wait for.
        from forms.window.base.files import export_report

        export_report(parent, context, build, ending)

    menu = MenuButton(_("Export"))
    menu.add(_("PDF…"), partial(export, ".pdf"))
    menu.add(_("Excel…"), partial(export, ".xlsx"))
    return menu
