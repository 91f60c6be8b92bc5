"""Ending a game early, correcting a clock, and giving or taking points."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Choice, Input, form, spin
from referee.desk import games
from referee.fields import tidy
from referee.game.events import Adjust, ClockSet, Flag, Leftover, Resign
from referee.game.notation import read_clock, write_clock
from referee.refusal import Code, Refusal
from referee.tournament.table_game import TableGame
from reports.language import _


class _SeatDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, table: TableGame, title: str) -> None:
        super().__init__(parent, context, title)
        self.table, self.seen = table, [table]
        self.seat = Choice(dict(zip(table.game.seats, context.view.names(table), strict=True)))
        self.seat.choose(table.game.to_move)


class EndGameDialog(_SeatDialog):
    def __init__(self, parent: QWidget, context: Context, table: TableGame) -> None:
        super().__init__(parent, context, table, _("End the game early"))
        ways: dict[type[Flag | Resign | Leftover], str] = {
            Flag: _("On time"),
            Resign: _("By resignation"),
        }
        if not table.game.rules.moves:
            ways[Leftover] = _("Nobody: stop here and count the leftovers")
        self.how = Choice(ways)
        self.build(
            form((_("Who loses"), self.seat), (_("How"), self.how)), confirm=_("End the game")
        )

    def submit(self) -> None:
        games.record(self.desk, self.table.game_id, self.how.value(self.seat.value))


class SetClockDialog(_SeatDialog):
    def __init__(self, parent: QWidget, context: Context, table: TableGame) -> None:
        super().__init__(parent, context, table, _("Correct a clock"))
        self.time, self.reason = Input(), Input(_("Goes into the log"))
        self.seat.currentIndexChanged.connect(self._show_reading)
        self._show_reading()
        fields = form(
            (_("Player"), self.seat), (_("Set to"), self.time), (_("Reason"), self.reason)
        )
        self.build(fields, confirm=_("Set the clock"))

    def _show_reading(self) -> None:
        self.time.setText(write_clock(self.desk.clocks.seconds(self.table, self.seat.value)))

    def submit(self) -> None:
        event = ClockSet(
            self.seat.value, clock=read_clock(self.time.text()), note=tidy(self.reason.text())
        )
        if not event.note:
            raise Refusal(Code.REASON_NEEDED)
        games.record(self.desk, self.table.game_id, event)


class AdjustDialog(_SeatDialog):
    def __init__(self, parent: QWidget, context: Context, table: TableGame) -> None:
        super().__init__(parent, context, table, _("Give or take points"))
        self.points = spin(-999, 999, 5)
        self.reason = Choice({"challenge": _("Challenge"), "time": _("Time")})
        fields = form(
            (_("Player"), self.seat), (_("Score"), self.points), (_("Reason"), self.reason)
        )
        self.build(fields, confirm=_("Apply"))

    def submit(self) -> None:
        event = Adjust(self.seat.value, self.points.value(), self.reason.value)
        games.record(self.desk, self.table.game_id, event)
