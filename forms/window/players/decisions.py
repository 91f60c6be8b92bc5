"""The referee's decisions on a player: their standing in the competition, and their group."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Choice, Input, Label, form, translated
from referee.desk import groups, last_word
from referee.tournament.tournament import Status
from reports.language import _, terms


class StatusDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, number: int) -> None:
        super().__init__(parent, context, context.view.tournament.names[number], 520)
        self._number, entrant = number, self.view.tournament.entrant(number)
        options: dict[Status | None, str] = {None: _("Competes")}
        options.update(translated(terms.STATUSES).items())
        self.status, self.reason = Choice(options), Input()
        self.status.choose(entrant.status or Status.OUT_OF_COMPETITION)
        self.reason.setText(entrant.reason)
        text = _(
            "Either way the player takes no place or prize, and their games stand for their "
            "opponents. One who is expelled also forfeits any open game, and is paired no more."
        )
        if entrant.status is Status.EXPELLED:
            text = _(
                "If you lift this, the games that were forfeited stay so. "
                "Once such a game is played, choose “On points” for it and type its scores."
            )
        fields = form((_("Status"), self.status), (_("Reason"), self.reason))
        self.build(fields, Label(text, "small", wrap=True), confirm=_("Apply"))

    def submit(self) -> None:
        status, reason = self.status.value, self.reason.text()
        last_word.set_status(self.desk, self.view.tournament.id, self._number, status, reason)


class MoveDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, numbers: list[int]) -> None:
        super().__init__(parent, context, _("Move to another group"))
        self._numbers, own = numbers, self.view.tournament
        self.group = Choice({group.id: group.label for group in self.view.whole_event.others(own)})
        names = Label(", ".join(map(own.name_of, numbers[:8])), wrap=True)
        self.build(names, form((_("Group"), self.group)), confirm=_("Apply"))

    def submit(self) -> None:
        groups.move(self.desk, self.view.tournament.id, self._numbers, self.group.value)
