"""Provisional results for the tables that hold up the next round."""

from PySide6.QtWidgets import QGridLayout, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import CENTRE, RIGHT, Elided, Input, Label, column, scrolled
from referee.desk import results
from referee.fields import Field
from referee.game.result import Outcome, Result, read_score
from reports.language import _, terms


class ProvisionalDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Pair on provisional results"), 760)
        self.scores: dict[int, tuple[Input, Input]] = {}
        self._outcomes: dict[int, Outcome] = {}
        self._event, grid = self.view.tournament.id, QGridLayout()
        for line, pairing in enumerate(self.view.tournament.open_games):
            table, (first, second) = self.desk.table(pairing.game_id), self.view.names(pairing)
            self.seen.append(table)
            fields = Input(width=62, name=_("First score")), Input(width=62, name=_("Second score"))
            self.scores[pairing.game_id] = fields
            for field, total in zip(fields, table.game.totals, strict=True):
                field.setAlignment(CENTRE)
                field.setText(str(total) if table.game.turns else "")
            number = Label(str(pairing.table), "large")
            parts = [number, Elided(first, "name", RIGHT), *fields, Elided(second, "name")]
            if seat := self.desk.clocks.fallen(pairing.game_id):
                self._outcomes[pairing.game_id] = outcome = Outcome.lost_by(seat, "time")
                parts.append(flag := Label())
                flag.say(_(terms.OUTCOMES[outcome]), "bad")
            for place, part in enumerate(parts):
                grid.addWidget(part, line, place)
        for place in (1, 4):
            grid.setColumnStretch(place, 1)
        text = _(
            "Type the scores as they stand. The games and their clocks go on, and each result "
            "stays marked until you enter the real one."
        )
        tables = scrolled(column(grid, None))
        tables.setMinimumHeight(min(46 * len(self.scores), 280))
        self.build(Label(text, "muted", wrap=True), (tables, 1), confirm=_("Pair on these"))
        self._focus_next()

    def _focus_next(self) -> bool:
        empty = [each for both in self.scores.values() for each in both if not each.text().strip()]
        (empty[0] if empty else self.confirm).setFocus()
        return bool(empty)

    def _submit(self) -> None:
        """Enter goes from field to field until all are filled."""
        typing = isinstance(focus := self.focusWidget(), Input) and focus.text().strip()
        if not (typing and self._focus_next()):
            super()._submit()

    def submit(self) -> None:
        typed = {
            game_id: Result(
                read_score(first.text(), Field.FIRST_SCORE),
                read_score(second.text(), Field.SECOND_SCORE),
                self._outcomes.get(game_id, Outcome.PLAYED),
            )
            for game_id, (first, second) in self.scores.items()
        }
        results.enter_provisional(self.desk, self._event, typed)
