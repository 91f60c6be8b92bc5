"""What looks wrong in the results, each with the way to it."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QPushButton, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.incidents.decision_dialog import DecisionDialog
from forms.window.widgets import Callback, Label, button, column, panel, row, scrolled
from forms.window.widgets.enter_guard import DOUBLED, EnterGuard
from referee.desk import final_check
from referee.desk.final_check import Concern, Finding
from referee.tournament.doubtful import Figure
from referee.tournament.incident import Incident
from referee.tournament.tournament import Tournament
from reports.language import _, terms
from reports.language.finding_text import finding_text, place_text

_MOST_SHOWN = 40


class CheckDialog(Dialog):
    """With `finish`, it is the last question before those groups are locked."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        groups: Sequence[Tournament],
        title: str = "",
        finish: Callback | None = None,
    ) -> None:
        super().__init__(parent, context, title or _("Check of the results"), 820)
        self._group_ids, self._finish = [group.id for group in groups], finish
        self.findings: list[tuple[Tournament, Finding]] = []
        self.rows: list[list[QPushButton]] = []
        self._confirmed_at: int | None = None
        self.summary = Label(role="muted", wrap=True)
        self._list = column(spacing=0)
        self._card = panel(self._list, "card")
        self._scroll = scrolled(column(self._card, None))
        self.build(self.summary, (self._scroll, 1), confirm=_("Finish"))
        self.confirm.setVisible(finish is not None)
        self.cancel.setText(_("Cancel") if finish else _("Close"))
        self._guard = EnterGuard(self, self.desk.time.ticks)
        self._guard.watch(self.confirm, self.cancel)
        self.view.changed.connect(self.refresh)
        self.refresh()
        self.resize(820, min(170 + 60 * len(self.findings), 500))

    def refresh(self) -> None:
        # An undo in another program may have taken a group away.
        groups = [each for each in self.view.whole_event.groups if each.id in self._group_ids]
        self.seen = [*groups]
        self.findings = [
            (group, finding)
            for group in groups
            for finding in final_check.findings(self.desk, group.id)
        ]
        while item := self._list.takeAt(0):
            if gone := item.widget():
                gone.hide()
                gone.deleteLater()
        self.rows = [self._add_row(*each) for each in self.findings[:_MOST_SHOWN]]
        self._card.setVisible(bool(self.rows))
        blocked = any(finding.blocks for _group, finding in self.findings)
        self.summary.setText(self._summary(blocked))
        self.confirm.setEnabled(not blocked)
        self.confirm.setText(_("Finish anyway") if self.rows and not blocked else _("Finish"))
        last = [self.cancel, self.confirm]
        order = [*(each for buttons in self.rows for each in buttons), *last]
        for one, following in pairwise(order):
            self.setTabOrder(one, following)
        (self.confirm if self._finish and not self.rows else order[0]).setFocus()
        self._guard.arm()

    def _summary(self, blocked: bool) -> str:
        if not self.findings:
            return _("Nothing looks wrong.")
        texts = [_("To look at: {count}.").format(count=len(self.findings))]
        if len(self.findings) > _MOST_SHOWN:
            texts.append(_("The first {count} are shown.").format(count=_MOST_SHOWN))
        if blocked and self._finish:
            texts.append(_("Every game needs its final result first."))
        if any(isinstance(finding.about, Figure) for _group, finding in self.findings):
            texts.append(_("A doubtful figure sets no record until you confirm it."))
        return " ".join(texts)

    def _add_row(self, group: Tournament, finding: Finding) -> list[QPushButton]:
        text = Label(finding_text(finding, group), "name", wrap=True)
        text.say(text.text(), "bad" if finding.blocks else "")
        place = terms.dotted(self.view.whole_event.label(group), place_text(finding, group))
        buttons = [self._way(group, finding)]
        if finding.table and isinstance(finding.about, Figure):
            confirm = partial(self._confirm, finding.table.game_id, finding.about)
            buttons.append(button(_("It is right"), confirm))
        self._guard.watch(*buttons)
        texts = column(text, Label(place, "small", wrap=True), spacing=2)
        line = row((texts, 1), *buttons, margin=10)
        self._list.addWidget(panel(line, "row" if self._list.count() else ""))
        return buttons

    def _way(self, group: Tournament, finding: Finding) -> QPushButton:
        about, game_id = finding.about, finding.table.game_id if finding.table else 0
        if isinstance(about, Incident):
            made = button(_("Decide the protest…"), partial(self._decide, group, about))
            made.setEnabled(not group.locked)
            return made
        text, go = _("Go to the result"), partial(self.navigation.result.emit, game_id)
        if finding.concern is Concern.PARKED and not group.locked:
            text, go = _("Rule on it"), partial(self.navigation.rule.emit, game_id)
        elif finding.concern is Concern.NO_REASON:
            text, go = _("Go to the rulings"), partial(self.navigation.page.emit, "rulings")
        elif finding.concern in (Concern.MISCOUNTED, Concern.HIGH_MOVE, Concern.NOT_AS_RECORDED):
            text, go = _("Open the game"), partial(self.navigation.game.emit, game_id)
        return button(text, partial(self._leave, go))

    def _leave(self, go: Callback) -> None:
        self.reject()
        go()

    def _decide(self, group: Tournament, protest: Incident) -> None:
        DecisionDialog(self, self.context, group, protest).open()

    def _confirm(self, game_id: int, figure: Figure) -> None:
        # The next row moves under the mouse, and must not take the second half of a double click.
        now, last = self.desk.time.ticks(), self._confirmed_at
        if last is not None and now - last < DOUBLED:
            return
        self._confirmed_at = now
        with self.messages.attempt(self.problem.say):
            final_check.confirm(self.desk, game_id, figure)

    def submit(self) -> None:
        if self._finish:
            self._finish()
