"""Another club's tournament, with its players matched to ours."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Choice, Label, column, form, scrolled
from referee.desk import transfer
from reports.language import _
from reports.language.registering import person_text


class ArrivalDialog(Dialog):
    def __init__(
        self, parent: QWidget, context: Context, path: Path, arrival: transfer.Arrival
    ) -> None:
        super().__init__(parent, context, arrival.name, 940)
        self._home, self._path = parent, path
        likely = transfer.likely_matches(arrival)
        self.matches: dict[int, Choice[int]] = {}
        fields = []
        for person, candidates in arrival.candidates.items():
            if candidates and person.id:
                same = {p.id or 0: _("Our {name}").format(name=person_text(p)) for p in candidates}
                self.matches[person.id] = choice = Choice({0: _("Someone new"), **same})
                choice.choose(likely.get(person.id, 0))
                fields.append((person_text(person)[:60], choice))
        text = _("Players new to the register: {count}.").format(
            count=len(arrival.candidates) - len(fields)
        )
        if fields:
            text += " " + _("These names are known here. Say who is the same person.")
        listed = scrolled(column(form(*fields), None))
        listed.setMinimumHeight(min(44 * len(fields), 380))
        self.build(Label(text, "muted", wrap=True), listed, confirm=_("Import"))

    def submit(self) -> None:
        matches = {theirs: choice.value for theirs, choice in self.matches.items() if choice.value}
        title, done = self.windowTitle(), self.view.switch_to
        Background.at_desk(
            self._home, self.context, title, done, transfer.receive, self._path, matches
        )
