"""What goes into the log with a ruling, all of it optional."""

import datetime
from dataclasses import replace

from PySide6.QtCore import QDateTime
from PySide6.QtWidgets import QCheckBox, QDateTimeEdit, QWidget

from forms.window.base.context import Context
from forms.window.challenge.citation import Citation
from forms.window.widgets import Input, Label, column, panel, row, spin
from lexicon.control import Advice
from referee.game.timeline import Ruling
from reports.language import _, day_pattern
from reports.language.advice_text import with_advice


class RulingDetails(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.citation = Citation(context)
        self.note = Input(_("Note"))
        self.on_paper = QCheckBox(_("Made earlier, on paper"))
        now = QDateTime.fromSecsSinceEpoch(int(context.desk.time.now().timestamp()))
        self.time = QDateTimeEdit(now)
        self.time.setDisplayFormat(f"{day_pattern()}  HH:mm")
        self.time.setAccessibleName(_("Time"))
        self.minutes = spin(-1, 60, -1, _("By the ladder"))
        self.minutes.setAccessibleName(_("Minutes"))
        self._paper = panel(row(self.time, Label(_("Minutes given"), "muted"), self.minutes, None))
        self._paper.hide()
        fields = row(self.citation, (self.note, 1), self.on_paper)
        self.setLayout(column(fields, self._paper, spacing=8))
        self.on_paper.toggled.connect(self._paper.setVisible)

    def added_to(self, ruling: Ruling, advice: Advice | None) -> Ruling:
        ruling = replace(with_advice(ruling, advice) if advice else ruling, note=self.note.text())
        if advice and (cited := self.citation.settle()):
            ruling = replace(ruling, source=cited)
        if not self.on_paper.isChecked():
            return ruling
        time = datetime.datetime.fromtimestamp(
            self.time.dateTime().toSecsSinceEpoch(), datetime.UTC
        )
        return replace(
            ruling, time=time, minutes=self.minutes.value() if self.minutes.value() >= 0 else None
        )
