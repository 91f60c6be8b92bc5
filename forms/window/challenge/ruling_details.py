"""What goes into the log with a ruling, all of it optional."""

import datetime
from dataclasses import replace

from PySide6.QtCore import QDateTime
from PySide6.QtWidgets import QCheckBox, QDateTimeEdit, QWidget

from forms.window.base.context import Context
from forms.window.widgets import RIGHT, Choice, Elided, Input, Label, column, panel, row, spin
from lexicon.control import Advice, ControlDictionary, Kind
from lexicon.verdict import Verdict
from referee.game.game import Offence
from referee.game.notation import read_clock
from referee.game.rules import MOST_PLAYERS
from referee.game.timeline import Ruling
from referee.tournament.table_game import TableGame
from reports.language import _, day_pattern, word_terms


class RulingDetails(QWidget):
    def __init__(self, context: Context, controls: list[ControlDictionary]) -> None:
        super().__init__()
        self._context, self._game_id = context, 0
        sources: dict[ControlDictionary | None, str] = {None: _("Source: as advised")}
        sources |= {book: book.title for book in controls if book.kind is Kind.BOOK}
        self.source = Choice(sources, _("Source"))
        self.source.setMaximumWidth(260)
        self.page, self.note = Input(_("Page"), 70), Input(_("Note"))
        self.readings = [Input(_("min:sec"), 84) for _seat in range(MOST_PLAYERS)]
        self._names = [Elided(role="muted", align=RIGHT) for _seat in range(MOST_PLAYERS)]
        pairs = [
            part for n, r in zip(self._names, self.readings, strict=True) for part in ((n, 1), r)
        ]
        self._clocks = panel(row(Label(_("Real clocks show"), "muted"), *pairs))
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
                self._clocks,
                self._paper,
                spacing=8,
            )
        )
        self.source.currentIndexChanged.connect(self._show_fields)
        self.on_paper.toggled.connect(self._show_fields)

    def show_table(self, table: TableGame) -> None:
        self._game_id = table.game_id
        for label, field, name in zip(
            self._names, self.readings, (*self._context.view.names(table), "", ""), strict=False
        ):
            label.setText(name)
            field.setAccessibleName(name)
            field.clear()
            label.setVisible(bool(name))
            field.setVisible(bool(name))
        self._show_fields()

    def _show_fields(self) -> None:
        paper = self.on_paper.isChecked()
        self.page.setVisible(self.source.value is not None)
        self._paper.setVisible(paper)
        timed = self._context.view.tournament.rules.minutes > 0
        self._clocks.setVisible(
            timed and not paper and not self._context.desk.clocks.has(self._game_id)
        )

    def added_to(self, ruling: Ruling, advice: Advice | None) -> Ruling:
        source = ""
        if book := self.source.value:
            page = self.page.text().strip()
            source = (
                _("{book}, p. {page}").format(book=book.title, page=page) if page else book.title
            )
        elif advice and (found := advice.deciding):
            followed = (found.verdict is Verdict.NOT_PLAYABLE) == (
                ruling.offence is Offence.BAD_WORD
            )
            source = (
                f"{word_terms.title_of(found.control)} ({found.control.version})"
                if followed
                else ""
            )
        typed = self.readings[ruling.offender - 1].text().strip()
        ruling = replace(
            ruling,
            clock=read_clock(typed) if typed and not self._clocks.isHidden() else None,
            advice=advice.verdict if advice else "",
            source=source,
            note=self.note.text(),
        )
        if not self.on_paper.isChecked():
            return ruling
        time = datetime.datetime.fromtimestamp(
            self.time.dateTime().toSecsSinceEpoch(), datetime.UTC
        )
        return replace(
            ruling, time=time, minutes=self.minutes.value() if self.minutes.value() >= 0 else None
        )
