"""The button that saves a page's report."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.widgets import MenuButton
from reports.language import _

if TYPE_CHECKING:
    from reports.content.report import Report


def export_button(parent: QWidget, context: Context, build: Callable[[], "Report"]) -> MenuButton:
    def export(ending: str) -> None:
        from forms.window.base.files import export_report

        export_report(parent, context, build, ending)

    menu = MenuButton(_("Export"))
    menu.add(_("PDF…"), partial(export, ".pdf"))
    menu.add(_("Excel…"), partial(export, ".xlsx"))
    return menu
