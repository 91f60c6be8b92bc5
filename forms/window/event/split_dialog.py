"""Splitting a field into groups: by rating, by category or by hand."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Choice, Label, button, row, spin
from forms.window.widgets.grid import Grid
from forms.window.widgets.shield import shielded
from referee.desk import groups
from referee.tournament import stages
from reports.content.report import Column, Style, Table, Value
from reports.language import _, event_text, terms

# One key for each.
_MOST = 9


class SplitDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Split the field into groups"), 820)
        self._whole = self.view.tournament
        self._names: list[str] = []
        self._places: dict[int, int] = {}
        ways = {
            "even": _("By rating, of even strength"),
            "rating": _("By rating, the strongest together"),
            "category": _("By category"),
            "hand": _("By hand"),
        }
        self.way = Choice(ways, _("How"))
        self.count = spin(2, _MOST, 2)
        self.count.setAccessibleName(_("Groups"))
        self.grid: Grid[int] = Grid(_("Players"), several=True, row_height=31)
        self.grid.setMinimumHeight(300)
        self.grid.installEventFilter(self)
        self.grid.doubleClicked.connect(self._to_the_next)
        self.sizes = Label(role="name", wrap=True)
        self.other = button(_("To the next group"), self._to_the_next)
        hint = _("To move a player, choose them and press the number of a group: 1, 2…")
        self.build(
            row((self.way, 1), Label(_("Groups"), "muted"), self.count),
            (self.grid, 1),
            self.sizes,
            row((Label(hint, "small", wrap=True), 1), self.other),
            confirm=_("Split"),
        )
        self.way.activated.connect(self._deal)
        self.count.valueChanged.connect(self._deal)
        self._deal()

    def _deal(self) -> None:
        way, count = self.way.value, self.count.value()
        self.count.setEnabled(way != "category")
        self._names = event_text.free_names(self.view.whole_event.others(self._whole), count)
        if way == "category":
            names, self._places = stages.by_category(self._whole)
            self._names = [name or _("Others") for name in names]
        elif way == "hand":
            self._places = dict.fromkeys(self._whole.by_number, 0)
        else:
            self._places = stages.by_rating(self._whole, count, even=way == "even")
        self._show()

    def _show(self) -> None:
        columns = [
            Column(_("Player"), strong=True),
            Column(_("Rating"), Style.NUMBER),
            Column(_("Categories")),
            Column(_("Group"), strong=True),
        ]
        rows: list[list[Value]] = [
            [
                self._whole.names[each.number],
                each.person.rating,
                ", ".join(each.person.categories),
                f"{self._places[each.number] + 1}   {self._names[self._places[each.number]]}",
            ]
            for each in self._whole.entrants
        ]
        self.grid.fill(Table(columns, rows), list(self._whole.by_number))
        sizes = [*self._places.values()]
        self.sizes.setText(
            terms.dotted(*(f"{n}: {sizes.count(i)}" for i, n in enumerate(self._names)))
        )
        self.problem.say("")

    def _to_the_next(self) -> None:
        for number in self.grid.selected:
            self._places[number] = (self._places[number] + 1) % len(self._names)
        self._show()

    @shielded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        chosen = self.grid.selected
        if not (event.text().isdecimal() and chosen):
            return False
        if 0 < int(event.text()) <= len(self._names):
            self._places |= dict.fromkeys(chosen, int(event.text()) - 1)
            self._show()
            self.grid.select(next((n for n in self.grid.keys if n > chosen[-1]), chosen[-1]))
        return True

    def submit(self) -> None:
        groups.split(self.desk, self._whole.id, self._names, self._places)
