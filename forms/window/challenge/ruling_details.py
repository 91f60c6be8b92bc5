"""What goes into the log with a ruling, all of it optional."""

import datetime
from dataclasses import replace

from PySide6.QtCore import QDateTime
from PySide6.QtWidgets import QCheckBox, QDateTimeEdit, QWidget

from forms.window.base.context import Context
from forms.window.widgets import Choice, Input, Label, column, panel, row, spin
from lexicon.control import Advice, ControlDictionary, Kind
from referee.desk import dictionaries
from referee.game.timeline import Ruling
from reports.language import _, day_pattern
from reports.language.advice_text import with_advice


class RulingDetails(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        controls = dictionaries.chosen(context.desk, context.view.tournament.id)
        sources: dict[ControlDictionary | None, str] = {None: _("Source: as advised")}
        sources |= {book: book.title for book in controls if book.kind is Kind.BOOK}
        self.source = Choice(sources, _("Source"))
        self.source.setMaximumWidth(260)
        self.page, self.note = Input(_("Page"), 70), Input(_("Note"))
        self.on_paper = QCheckBox(_("Made earlier, on paper"))
        now = QDateTime.fromSecsSinceEpoch(int(context.desk.time.now().timestamp()))
        self.time = QDateTimeEdit(now)
        self.time.setDisplayFormat(f"{day_pattern()}  HH:mm")
        self.time.setAccessibleName(_("Time"))
        self.minutes = spin(-1, 60, -1, _("By the ladder"))
        self.minutes.setAccessibleName(_("Minutes"))
        self._paper = panel(row(self.time, Label(_("Minutes given"), "muted"), self.minutes, None))
        self._paper.hide()
        self.setLayout(
            column(
                row(self.source, self.page, (self.note, 1), self.on_paper),
                self._paper,
                spacing=8,
            )
        )
        self.source.currentIndexChanged.connect(self._show_fields)
        self.on_paper.toggled.connect(self._show_fields)
        self._show_fields()

    def _show_fields(self) -> None:
        paper = self.on_paper.isChecked()
        self.page.setVisible(self.source.value is not None)
        self._paper.setVisible(paper)

    def added_to(self, ruling: Ruling, advice: Advice | None) -> Ruling:
        ruling = replace(with_advice(ruling, advice) if advice else ruling, note=self.note.text())
        if book := self.source.value:
            page = self.page.text().strip()
            cited = _("{book}, p. {page}").format(book=book.title, page=page)
            ruling = replace(ruling, source=cited if page else book.title)
        if not self.on_paper.isChecked():
            return ruling
        time = datetime.datetime.fromtimestamp(
            self.time.dateTime().toSecsSinceEpoch(), datetime.UTC
        )
        return replace(
            ruling, time=time, minutes=self.minutes.value() if self.minutes.value() >= 0 else None
        )
