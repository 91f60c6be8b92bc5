"""Settling a tie by a play-off or by lot."""

import random

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Choice, Input, Label, button, column, form, row, shortened
from forms.window.widgets.grid import Grid
from referee.desk import last_word, tournaments
from referee.tournament.standings import Standings
from referee.tournament.tournament import Settled
from reports.content.report import Column, Style, Table, Value
from reports.language import _


class SettleDialog(Dialog):
    """It opens on the tie of that `player`, if they are in one."""

    def __init__(
        self, parent: QWidget, context: Context, group_id: int, player: int | None
    ) -> None:
        super().__init__(parent, context, _("Settle a tie"), 640)
        self._group = group = self.desk.tournament(group_id)
        self.seen = [] if group.locked else [group]
        self._table = Standings(group)
        self._ranks = {each.number: each.rank for each in self._table.rows}
        self._order: list[int] = []
        ties = self._table.ties if group.last_scored_round else []
        self.tie = Choice({tie: self._named(tie) for tie in ties}, _("Who is level"))
        for own in [tie for tie in ties if player in tie][:1]:
            self.tie.choose(own)
        self.grid: Grid[int] = Grid(_("The new order"), row_height=31)
        self.grid.setMinimumHeight(170)
        self.by = Choice({Settled.PLAY_OFF: _("A play-off"), Settled.LOT: _("A lot")})
        self.reason = Input(_("For example, the play-off's score"))
        self.up = button(_("Up"), lambda: self._move(-1))
        self.down = button(_("Down"), lambda: self._move(1))
        self.lots = button(_("Draw lots"), self._draw_lots)
        self.lift = button(_("Leave it to the tie-breaks"), self._lift, "quiet")
        for each in (self.up, self.down):
            each.setProperty("repeats", True)
        self.build(
            form((_("Who is level"), self.tie)),
            Label(_("Put them in their new order, the best first."), "muted"),
            (row((self.grid, 1), column(self.up, self.down, self.lots, None, spacing=6)), 1),
            form((_("Settled by"), self.by), (_("Reason"), self.reason)),
            confirm=_("Reopen and settle") if group.locked else _("Settle"),
            extra=[self.lift],
        )
        self.tie.activated.connect(self._tie_chosen)
        if ties:
            self._tie_chosen()
            self.grid.setFocus()
        else:
            self.problem.say(_("Nobody is level on points."), "warn")
            for each in (self.up, self.down, self.lots, self.lift, self.confirm):
                each.setEnabled(False)

    def _named(self, tie: tuple[int, ...]) -> str:
        first = self._ranks[tie[0]]
        names = shortened(", ".join(map(self._group.name_of, tie)), 50)
        return f"{first}–{first + len(tie) - 1}: {names}"

    def _tie_chosen(self) -> None:
        self._order = list(self.tie.value)
        settled = [s for s in self._table.settlements if not set(s.numbers).isdisjoint(self._order)]
        self.lift.setVisible(bool(settled))
        for each in settled[:1]:
            self.by.choose(each.by)
            self.reason.setText(each.reason)
        self._show()
        self.grid.select(self._order[0])

    def _show(self) -> None:
        columns = [Column(_("Place"), Style.CENTRED), Column(_("Player"), strong=True)]
        first = self._ranks[self.tie.value[0]]
        rows: list[list[Value]] = [
            [place, self._group.names[number]] for place, number in enumerate(self._order, first)
        ]
        self.grid.fill(Table(columns, rows), self._order)

    def _move(self, by: int) -> None:
        if (number := self.grid.key) is not None:
            index = self._order.index(number)
            self._order.insert(max(index + by, 0), self._order.pop(index))
            if self.reason.text() == _("drawn by the program"):
                self.reason.clear()
            self._show()

    def _draw_lots(self) -> None:
        random.shuffle(self._order)
        # A play-off's score is no reason for a lot.
        reason = self.reason.text() if self.by.value is Settled.LOT else ""
        self.by.choose(Settled.LOT)
        self.reason.setText(reason or _("drawn by the program"))
        self._show()

    def _lift(self) -> None:
        with self.messages.attempt(self.problem.say), self.desk.request(*self.seen):
            last_word.unsettle_tie(self.desk, self._group.id, self._order)
            self.accept()

    def submit(self) -> None:
        reason = last_word.checked_reason(self.reason.text())
        if self._group.locked:
            tournaments.reopen(self.desk, self._group.id)
        last_word.settle_tie(self.desk, self._group.id, self._order, self.by.value, reason)
