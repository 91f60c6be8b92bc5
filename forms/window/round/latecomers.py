"""Those without a table in the round in play, and what can be done for them."""

from functools import partial

from PySide6.QtWidgets import QFrame

from forms.window.base.context import Context
from forms.window.widgets import Callback, Label, button, restyle, row
from referee.tournament.settings import System
from referee.tournament.tournament import ByeKind
from reports.language import _


class Latecomers(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._action: Callback = self.hide
        self.text = Label(wrap=True)
        self.offer = button("", self._accept)
        self.setLayout(row((self.text, 1), self.offer, margin=8))
        restyle(self, role="notice", tone="warn")
        self.hide()

    def refresh(self, round_: int) -> None:
        desk, tournament = self._context.desk, self._context.tournament
        names, away = tournament.names, tournament.not_checked_in
        waiting = [number for number in tournament.unseated(round_) if number not in away]
        in_play = round_ == tournament.paired and bool(tournament.open_games)
        self.setVisible(bool(waiting) and in_play)
        if not waiting:
            return
        from referee.desk import rounds

        text = _("Without a table: {names}.").format(names=", ".join(names[n] for n in waiting[:6]))
        free = (ByeKind.PAIRING, ByeKind.FREE_ROUND)
        byes = [bye.number for bye in tournament.byes_in(round_) if bye.kind in free]
        if len(waiting) > 1:
            self.offer.setText(_("Seat the first two") if waiting[2:] else _("Give them a table"))
            self._action = partial(rounds.add_table, desk, tournament.id, *waiting[:2])
        elif byes:
            text += " " + _("{name} has the bye.").format(name=names[byes[0]])
            self.offer.setText(_("Give them a table"))
            self._action = partial(rounds.add_table, desk, tournament.id, byes[0], waiting[0])
        else:
            kind = (
                ByeKind.PAIRING
                if tournament.settings.system is System.SWISS
                else ByeKind.FREE_ROUND
            )
            self.offer.setText(_("Give the bye"))
            self._action = partial(rounds.grant_bye, desk, tournament.id, waiting[0], round_, kind)
        self.text.setText(text)

    def _accept(self) -> None:
        with self._context.attempt():
            self._action()
