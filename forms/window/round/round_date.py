"""The day of a round, and of one game of a league."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Input, Label, button, form, row, spin
from referee.desk import fixtures
from referee.fields import read_day
from referee.tournament.tournament import HIGHEST_TABLE, Pairing
from reports.language import _, day, terms


class RoundDateDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, round_: int) -> None:
        super().__init__(parent, context, _("Round {round}").format(round=round_))
        self._round = round_
        self.date = Input(_("As the tournament"))
        self.date.setText(terms.round_date(context.view.tournament, round_))
        self.build(form((_("Date"), self.date)), confirm=_("Apply"))

    def submit(self) -> None:
        date = read_day(self.date.text()) if self.date.text().strip() else None
        fixtures.set_round_date(self.desk, self.view.tournament.id, self._round, date)


class GameDateDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, game: Pairing) -> None:
        super().__init__(parent, context, " – ".join(context.view.names(game)), 520)
        self._game_id = game.game_id
        self.date = Input(_("Postponed, with no day yet"), name=_("Date"))
        self.date.setText(day(date) if (date := self.view.tournament.day_of(game)) else "")
        self.today = button(_("Today"), lambda: self.date.setText(day(self.desk.time.today())))
        self.table = spin(1, HIGHEST_TABLE, game.table)
        self.table.setAccessibleName(_("Table"))
        hint = _(
            "Leave the date empty to postpone the game. On its day it is the game at its table, "
            "for the clocks and the phones. Two games of one day at one table follow each other."
        )
        fields = form(
            (_("Date"), row((self.date, 1), self.today)), (_("Table"), row(self.table, None))
        )
        self.build(fields, Label(hint, "small", wrap=True), confirm=_("Apply"))
        self.date.selectAll()

    def submit(self) -> None:
        date = read_day(self.date.text()) if self.date.text().strip() else None
        fixtures.reschedule(self.desk, self._game_id, date, self.table.value())
