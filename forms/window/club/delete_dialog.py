"""Deleting a tournament for good."""

from PySide6.QtWidgets import QCheckBox, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Label, Notice, restyle, shortened
from referee.desk import organising, seasons
from reports.language import _


class DeleteDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, tournament_id: int) -> None:
        super().__init__(parent, context, _("Delete the tournament?"), 560)
        self._id, tournament = tournament_id, self.desk.tournament(tournament_id)
        self.seen = [tournament]
        gone = _(
            "{name} will be gone with all its games and rulings. Only a backup brings it back."
        )
        self.text = Label(gone.format(name=tournament.details.name), wrap=True)
        self.seasons = Notice()
        if counting := seasons.counting(self.desk, tournament_id):
            text = _(
                "It counts in {seasons}, and would leave it. To bring in a corrected .kvt, import "
                "that file without deleting this."
            )
            self.seasons.say(text.format(seasons=", ".join(s.name for s in counting)), "warn")
        # A demo's people always go with it.
        alone = [] if tournament.demo else organising.played_only_in(self.desk, tournament_id)
        text = _("Also remove the people who played nowhere else: {count}")
        self.people = QCheckBox(text.format(count=len(alone)))
        names = Label(shortened(", ".join(each.name for each in alone), 200), "small", wrap=True)
        self.build(self.text, self.seasons, self.people, names, confirm=_("Delete"))
        for each in (self.people, names):
            each.setVisible(bool(alone))
        # A stray Enter must do nothing.
        restyle(self.confirm, role="")
        self.cancel.setDefault(True)
        self.cancel.setFocus()

    def submit(self) -> None:
        organising.remove(self.desk, self._id, with_people=self.people.isChecked())
