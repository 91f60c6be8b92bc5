"""A list of players before it is registered: what each column holds, and who comes of it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.base.files import TABLES, clipboard_text, file_to_open
from forms.window.players.who_is_who import settle_doubts
from forms.window.widgets import Choice, Elided, Label, column, row, scrolled, spin
from forms.window.widgets.grid import Grid
from forms.window.widgets.remarks_box import RemarksBox
from referee.desk import registration
from referee.desk.registration import Registered
from referee.exchange import roster
from referee.exchange.grid import Row, text_rows
from referee.exchange.remarks import Remark, collected
from referee.exchange.roster import Layout
from referee.refusal import Code, Refusal
from referee.tournament.identity import likeness
from referee.tournament.tournament import Person, Sex
from reports.content.report import Column, Style, Table, Value
from reports.language import N_, _
from reports.language.remarks import remark_texts

_MOST_COLUMNS = 30
SEXES = {Sex.FEMALE: N_("Female"), Sex.MALE: N_("Male")}


class Listed(NamedTuple):
    title: str
    rows: list[Row]
    remarks: Sequence[Remark] = ()


def list_from_file(parent: QWidget) -> Listed | None:
    if not (path := file_to_open(parent, _("Lists of players"), f"{TABLES} *.dat")):
        return None
    with collected() as remarks:
        return Listed(path.name, roster.roster_rows(path), remarks)


def pasted_list(say: Callable[[str], object]) -> Listed | None:
    if not (text := clipboard_text(say)):
        return None
    if not (rows := text_rows(text)):
        raise Refusal(Code.FILE_EMPTY)
    return Listed(_("Pasted list"), rows)


class ListDialog(Dialog):
    closes_itself = True

    def __init__(self, parent: QWidget, context: Context, listed: Listed, confirm: str) -> None:
        title, rows, remarks = listed
        super().__init__(parent, context, title, 980)
        self._rows = rows
        self.people: list[Person] = []
        layout = Layout((), 0)
        with collected() as guesses, suppress(Refusal):
            layout = roster.guess_layout(rows)
        self._of_file, self._guesses = remarks, guesses
        meanings = {
            roster.Column.IGNORED: _("Leave out"),
            roster.Column.NAME: _("Given name and surname"),
            roster.Column.SURNAME_FIRST: _("Surname and name"),
            roster.Column.GIVEN: _("Given name"),
            roster.Column.SURNAME: _("Surname"),
            roster.Column.CLUB: _("Club"),
            roster.Column.TEAM: _("Team"),
            roster.Column.RATING: _("Rating"),
            roster.Column.CATEGORY: _("Category"),
            roster.Column.BORN: _("Year of birth"),
            roster.Column.SEX: _("Sex"),
            roster.Column.LICENCE: _("Licence number"),
        }
        self._width = max(len(each.cells) for each in rows)
        self.columns: list[Choice[roster.Column]] = []
        choices = row()
        for index in range(min(self._width, _MOST_COLUMNS)):
            choice = Choice(meanings, _("Column {number}").format(number=index + 1))
            self.columns.append(choice)
            choice.choose((*layout.columns[index:], roster.Column.IGNORED)[0])
            choice.setMinimumWidth(215)
            choice.currentIndexChanged.connect(self._preview)
            samples = rows[max(layout.skip - 1, 0) :][:2]
            choices.addLayout(
                column(choice, *(Elided(r.cell(index), "small") for r in samples), spacing=2)
            )
        choices.addStretch()
        strip = scrolled(choices)
        strip.setFixedHeight(90)
        self.skip = spin(0, len(rows), layout.skip)
        self.skip.valueChanged.connect(self._preview)
        self.grid: Grid[int] = Grid(_("Players"), row_height=30)
        self.grid.setMinimumHeight(130)
        skipping = [Label(_("Rows above the players"), "muted"), self.skip]
        self.remarks = RemarksBox()
        self._guessed = self._layout()
        self.build(strip, (self.grid, 1), self.remarks, confirm=confirm, extra=skipping)
        self.resize(self.minimumWidth(), 620)
        self._preview()
        self.confirm.setFocus()

    def _layout(self) -> Layout:
        chosen = [choice.value for choice in self.columns]
        return Layout((*chosen, *[roster.Column.IGNORED] * self._width), self.skip.value())

    def _show_remarks(self, of_choice: Sequence[Remark]) -> None:
        """Those on the guessed columns hold only until the referee chooses others."""
        guesses = self._guesses if self._layout() == self._guessed else []
        texts = remark_texts([*self._of_file, *guesses, *of_choice])
        self.remarks.say(texts)

    def _add_private(self, columns: list[Column], rows: list[list[Value]]) -> None:
        """Each of these is shown only if a column holds it."""
        private = [person.private for person in self.people]
        for meaning, heading, values in (
            (roster.Column.BORN, _("Year of birth"), [str(each.born or "") for each in private]),
            (roster.Column.SEX, _("Sex"), [each.sex and _(SEXES[each.sex]) for each in private]),
            (roster.Column.LICENCE, _("Licence number"), [each.licence for each in private]),
        ):
            if any(values) or meaning in self._layout().columns:
                columns.insert(-1, Column(heading))
                for cells, value in zip(rows, values, strict=True):
                    cells.insert(-1, value)

    def _preview(self) -> None:
        self.people = []
        self.problem.say("")
        with collected() as remarks, self.messages.attempt(self.problem.say):
            self.people = roster.people(self._rows, self._layout())
        self._show_remarks(remarks)
        rows: list[list[Value]] = []
        for person, remark in zip(self.people, self.remarks_on(self.people), strict=True):
            kinds = ", ".join(person.categories)
            rows.append([person.given, person.surname, person.club, person.rating, kinds, remark])
        columns = [
            Column(_("Given name"), strong=True),
            Column(_("Surname"), strong=True),
            Column(_("Club")),
            Column(_("Rating"), Style.NUMBER),
            Column(_("Category")),
            Column(_("Remark")),
        ]
        self._add_private(columns, rows)
        self.grid.fill(Table(columns, rows), range(len(rows)))
        self.confirm.setEnabled(bool(rows))

    def remarks_on(self, listed: Sequence[Person]) -> list[str]:
        raise NotImplementedError


class RosterDialog(ListDialog):
    def __init__(
        self, parent: QWidget, context: Context, listed: Listed, then: Callable[[Registered], None]
    ) -> None:
        super().__init__(parent, context, listed, _("Register"))
        self._then = then

    def remarks_on(self, listed: Sequence[Person]) -> list[str]:
        present = {likeness(e.person): e.person for e in self.view.tournament.entrants}
        twins = (present.get(likeness(person)) for person in listed)
        text = _("Like {name}, who is registered")
        return [text.format(name=twin.name) if twin else "" for twin in twins]

    def submit(self) -> None:
        doubts = registration.doubts(self.desk, self.view.tournament.id, self.people)
        settle_doubts(self, self.context, self.people, doubts, self._register)

    def _register(self, people: Sequence[Person]) -> None:
        done = registration.register(self.desk, self.view.tournament.id, people, backed_up=True)
        self.accept_then(lambda: self._then(done))
