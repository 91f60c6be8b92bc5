"""Entering results from a file, after a look at the games that they are for."""

from collections.abc import Callable, Collection
from pathlib import Path

from PySide6.QtWidgets import QWidget

from forms.window.base.consent import with_consent
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.base.files import TABLES, file_to_open
from forms.window.widgets import Label
from forms.window.widgets.grid import Grid
from forms.window.widgets.remarks_box import RemarksBox
from referee.desk import results
from referee.exchange.remarks import collected
from referee.exchange.result_games import Entered, games_of
from referee.exchange.results import read_results
from referee.refusal import Code, at
from referee.tournament.tournament import Tournament
from reports.content.report import Column, Style, Table, Value
from reports.language import _, terms
from reports.language.registering import unusual_scores
from reports.language.remarks import remark_texts


def _change(each: Entered) -> str:
    if each.game.result is None:
        return ""
    if each.game.result == each.result:
        return _("Entered already")
    return _("Replaces {result}").format(result=terms.brief(each.game.result))


def _preview(tournament: Tournament, entered: list[Entered]) -> Table:
    columns = [
        Column(_("Round"), Style.CENTRED),
        Column(_("Table"), Style.CENTRED),
        Column(_("First"), strong=True),
        Column(_("Result"), Style.CENTRED, strong=True),
        Column(_("Second"), strong=True),
        Column(_("Remark")),
    ]
    rows: list[list[Value]] = [
        [each.game.round, each.game.table, first, terms.brief(each.result), second, _change(each)]
        for each in entered
        for first, second in [map(tournament.name_of, each.game.players)]
    ]
    return Table(columns, rows)


class ResultsFileDialog(Dialog):
    closes_itself = True

    def __init__(self, parent: QWidget, context: Context, path: Path) -> None:
        tournament = context.view.tournament
        with at(file=path), collected() as remarks:
            self._path, self._lines = path, read_results(path)
            entered = games_of(tournament, self._lines)
        super().__init__(parent, context, path.name, 900)
        self.grid: Grid[int] = Grid(_("Results"), row_height=30)
        self.grid.fill(_preview(tournament, entered), range(len(entered)))
        self.grid.setMinimumHeight(220)
        self.remarks = RemarksBox()
        self.remarks.say([*unusual_scores(self._lines), *remark_texts(remarks)])
        text = _("The players stand as they were paired, each beside their own score.")
        hint = Label(text, "muted", wrap=True)
        self.build(hint, (self.grid, 1), self.remarks, confirm=_("Enter the results"))
        self.confirm.setFocus()
        self.guard_enter(self.confirm)

    def submit(self) -> None:
        with_consent(self, self.context, self._store)

    def _store(self, agreed: Collection[Code]) -> None:
        group_id = self.view.tournament.id
        count = results.enter_lines(self.desk, group_id, self._path, self._lines, agreed)
        told = self.messages.told
        self.accept_then(lambda: told.emit(_("Results entered: {count}.").format(count=count)))


def enter_from_file(parent: QWidget, context: Context, say: Callable[[str], object]) -> None:
    if path := file_to_open(parent, _("Results"), TABLES):
        with context.messages.attempt(say):
            ResultsFileDialog(parent, context, path).open()
            say("")
