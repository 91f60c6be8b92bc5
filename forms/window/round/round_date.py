"""A round's own date, for a tournament of several days."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Input, form
from referee.desk import rounds
from referee.fields import read_days
from reports.language import _, terms


class RoundDateDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, round_: int) -> None:
        super().__init__(parent, context, _("Round {round}").format(round=round_))
        self._round = round_
        self.date = Input(_("As the tournament"))
        self.date.setText(terms.round_date(context.view.tournament, round_))
        self.build(form((_("Date"), self.date)), confirm=_("Apply"))

    def submit(self) -> None:
        date = read_days(self.date.text())[0] if self.date.text().strip() else None
        rounds.set_date(self.desk, self.view.tournament.id, self._round, date)
