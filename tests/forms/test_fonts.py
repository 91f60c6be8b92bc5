from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QListWidget, QMenu, QMessageBox, QTableView, QToolTip

from forms.window.widgets import theme


def test_every_kind_of_widget_has_the_program_s_font_in_each_theme(qapp, monkeypatch):
    set_sheet = qapp.setStyleSheet

    def as_on_windows(sheet):
        set_sheet(sheet)
        for kind in ("QAbstractItemView", "QMenu", "QMessageBox", "QTipLabel"):
            QApplication.setFont(QFont("Serif", 7), kind)

    theme.apply(qapp, "light")
    monkeypatch.setattr(qapp, "setStyleSheet", as_on_windows)
    for choice in ("dark", "light"):
        theme.apply(qapp, choice)
        made = [kind() for kind in (QTableView, QListWidget, QMenu, QMessageBox)]
        for widget in made:
            widget.ensurePolished()
        fonts = [QToolTip.font(), *(widget.font() for widget in made)]
        assert {(font.family(), font.pixelSize()) for font in fonts} == {("Roboto", 14)}
