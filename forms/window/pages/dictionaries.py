"""The tournament's control dictionaries."""

from dataclasses import replace

from PySide6.QtWidgets import QStackedWidget

from forms.window.context import Context
from forms.window.dialogs.files import TABLES, file_to_open
from forms.window.grid import Grid
from forms.window.pages.page import Page
from forms.window.widgets import EmptyState, Notice, button, row
from referee.desk import dictionaries
from referee.desk.desk import Scope
from reports.language import _
from reports.report import Column, Style, Table, Value


class DictionariesPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Control dictionaries"))
        self.subtitle.setText(_("What a challenged word is looked up in"))
        self.add = button(_("Load a word list…"), self._add, "primary")
        self.problem = Notice()
        self.grid: Grid[int] = Grid(_("Control dictionaries"))
        self.stack = QStackedWidget()
        text = _("Load the club's list of good words, one a line. Until then, you rule unaided.")
        self.stack.addWidget(EmptyState(_("No word list yet"), text))
        self.stack.addWidget(self.grid)
        self.toggle = button(_("Complete or supplementary"), self._toggle)
        self.remove = button(_("Remove"), self._remove)
        self.build(
            self.header(self.add),
            self.problem,
            (self.stack, 1),
            row(self.toggle, self.remove, None),
        )

    @property
    def scope(self) -> Scope:
        return Scope(self.context.tournament_id)

    def refresh(self) -> None:
        desk = self.context.desk
        self._controls = dictionaries.chosen(desk, self.context.tournament.id)
        columns = [
            Column(_("Title"), strong=True),
            Column(_("Words"), Style.NUMBER),
            Column(_("A missing word")),
        ]
        rows: list[list[Value]] = [
            [
                c.title,
                dictionaries.list_size(desk, c.version),
                _("is not good") if c.complete else _("is left open"),
            ]
            for c in self._controls
        ]
        self.grid.fill(Table(columns, rows), range(len(rows)))
        self.stack.setCurrentIndex(bool(rows))

    def _add(self) -> None:
        context = self.context
        if path := file_to_open(self, _("Word lists"), TABLES):
            with context.attempt(self.problem.say):
                dictionaries.add_list(context.desk, context.tournament.id, path, complete=True)

    def _toggle(self) -> None:
        if (index := self.grid.key) is not None:
            controls = list(self._controls)
            controls[index] = replace(controls[index], complete=not controls[index].complete)
            dictionaries.choose(self.context.desk, self.context.tournament.id, controls)

    def _remove(self) -> None:
        if (index := self.grid.key) is not None:
            controls = [each for i, each in enumerate(self._controls) if i != index]
            dictionaries.choose(self.context.desk, self.context.tournament.id, controls)
