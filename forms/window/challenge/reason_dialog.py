"""The reason for a ruling, added or changed afterwards."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Input, Label
from lexicon.alphabet import spell
from referee.desk import rulings
from referee.desk.rulings import ListedRuling
from reports.language import _, terms


class ReasonDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, listed: ListedRuling) -> None:
        super().__init__(parent, context, _("The reason for the ruling"), 560)
        self._listed, ruling = listed, listed.ruling
        self.reason = Input(_("Goes into the log"), name=_("Reason"))
        self.reason.setText(ruling.note)
        which = terms.dotted(
            terms.round_and_table(listed.round, listed.table),
            spell(ruling.word, self.view.script),
            _(terms.OFFENCES[ruling.offence]),
        )
        self.build(Label(which, "muted", wrap=True), self.reason, confirm=_("Apply"))

    def submit(self) -> None:
        listed = self._listed
        rulings.amend(self.desk, listed.game_id, listed.ruling.id, note=self.reason.text())
