"""The decision on a protest, added or changed afterwards."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Input, Label, form
from referee.desk import incidents
from referee.tournament.incident import Incident
from referee.tournament.tournament import Tournament
from reports.language import _, terms


class DecisionDialog(Dialog):
    def __init__(
        self, parent: QWidget, context: Context, group: Tournament, protest: Incident
    ) -> None:
        super().__init__(parent, context, _("The decision on the protest"), 640)
        self._group_id, self._protest = group.id, protest
        self.decision = Input()
        self.decision.setText(protest.decision)
        grounds = terms.dotted(group.names.get(protest.player or 0, ""), protest.reason)
        fields = form((_("Decision"), self.decision))
        self.build(Label(grounds, "muted", wrap=True), fields, confirm=_("Apply"))
        self.guard_enter(self.decision)

    def submit(self) -> None:
        incidents.decide(self.desk, self._group_id, self._protest.id, self.decision.text())
