"""Ending a game early, and correcting a clock."""

from PySide6.QtWidgets import QWidget

from forms.window.context import Context
from forms.window.dialogs.dialog import Dialog
from forms.window.widgets import Choice, Input, form
from referee.desk import games
from referee.desk.timeline import Table
from referee.fields import tidy
from referee.game.events import SEATS, ClockSet, Flag, Resign
from referee.game.notation import read_clock, write_clock
from referee.refusal import Code, Refusal
from reports.language import _


class _SeatDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, table: Table, title: str) -> None:
        super().__init__(parent, context, title)
        self.table = table
        self.seat = Choice(dict(zip(SEATS, context.names(table), strict=True)))
        self.seat.choose(table.game.to_move)


class EndGameDialog(_SeatDialog):
    def __init__(self, parent: QWidget, context: Context, table: Table) -> None:
        super().__init__(parent, context, table, _("End the game early"))
        self.how: Choice[type[Flag | Resign]] = Choice(
            {Flag: _("On time"), Resign: _("By resignation")}
        )
        self.build(
            form((_("Who loses"), self.seat), (_("How"), self.how)), confirm=_("End the game")
        )

    def submit(self) -> None:
        games.record(self.context.desk, self.table.game_id, self.how.value(self.seat.value))


class SetClockDialog(_SeatDialog):
    def __init__(self, parent: QWidget, context: Context, table: Table) -> None:
        super().__init__(parent, context, table, _("Correct a clock"))
        self.time, self.reason = Input(), Input(_("Goes into the log"))
        self.seat.currentIndexChanged.connect(self._show_reading)
        self._show_reading()
        fields = form(
            (_("Player"), self.seat), (_("Set to"), self.time), (_("Reason"), self.reason)
        )
        self.build(fields, confirm=_("Set the clock"))

    def _show_reading(self) -> None:
        self.time.setText(write_clock(self.context.seconds(self.table, self.seat.value)))

    def submit(self) -> None:
        event = ClockSet(
            self.seat.value, clock=read_clock(self.time.text()), note=tidy(self.reason.text())
        )
        if not event.note:
            raise Refusal(Code.REASON_NEEDED)
        games.record(self.context.desk, self.table.game_id, event)
