"""Those without a table in the round in play, and what can be done for them."""

from PySide6.QtWidgets import QFrame

from forms.window.base.context import Context
from forms.window.widgets import Label, button, restyle, row
from referee.desk import rounds
from reports.language import _


class Latecomers(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.text = Label(wrap=True)
        self.offer = button("", self._accept)
        self.setLayout(row((self.text, 1), self.offer, margin=8))
        restyle(self, role="notice", tone="warn")
        self.hide()

    def refresh(self, round_: int) -> None:
        tournament = self._context.view.tournament
        (waiting, bye), names = rounds.latecomers(tournament), tournament.names
        self.setVisible(bool(waiting) and round_ == tournament.current)
        text = _("Without a table: {names}.").format(names=", ".join(names[n] for n in waiting[:6]))
        offer = _("Seat the first two") if waiting[2:] else _("Give them a table")
        if not waiting[1:] and bye:
            text += " " + _("{name} has the bye.").format(name=names[bye[0]])
        self.offer.setText(offer if waiting[1:] or bye else _("Give the bye"))
        self.text.setText(text)

    def _accept(self) -> None:
        desk, seen = self._context.desk, self._context.view.tournament
        with self._context.messages.attempt(), desk.request(seen):
            rounds.seat_latecomers(desk, seen.id)
