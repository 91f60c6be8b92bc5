"""The club's register of people."""

from functools import partial

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.club.member_dialogs import (
    AgeGroupsDialog,
    MemberDialog,
    MemberListDialog,
    PartDialog,
)
from forms.window.club.people import People, Tab
from forms.window.players.merge_dialog import MergeDialog
from forms.window.players.roster import SEXES, list_from_file, pasted_list
from forms.window.widgets import Elided, Input, MenuButton, button, column, row, shortcut, shortened
from forms.window.widgets.grid import Grid
from referee.desk import members, people
from referee.tournament.identity import name_words
from referee.tournament.members import Member
from referee.tournament.tournament import Person
from reports.content.report import Column, Style, Table, Value
from reports.language import _


def _searched(member: Member) -> str:
    person = member.person
    texts = (person.name, *member.aliases, person.club, person.private.licence)
    return " ".join(name_words(" ".join(texts)))


class RegisterTab(Tab):
    def __init__(self, context: Context, known: People) -> None:
        super().__init__(context, known)
        self._members: dict[int, Member] = {}
        self._keys: dict[int, str] = {}
        self.search = Input(_("Search by name, club or licence"), 300)
        self.search.textChanged.connect(self._show_list)
        self.search.returnPressed.connect(self._first_found)
        shortcut(self, "Ctrl+F", self.search.setFocus)
        self.grid: Grid[int] = Grid(_("The club's register"), several=True, row_height=31)
        self.grid.picked.connect(self._picked)
        self.grid.activated.connect(self._edit)
        self.count = Elided(role="muted")
        self.new = button(_("Add a person…"), lambda: self._open(Member(Person("", ""))))
        self.edit = button(_("Edit…"), self._edit)
        self.merge = button(
            _("Merge…"), lambda: MergeDialog(self, context, self.grid.selected[:2]).open()
        )
        self.part = button(_("Separate a namesake…"), self._part)
        self.delete = button(_("Delete…"), self._delete)
        self.more = MenuButton(_("More"))
        self.more.add(_("Import a list…"), self._import)
        self.more.add(_("Paste a list…"), self._paste)
        self.more.add(_("Starting ratings from a list…"), partial(self._import, as_start=True))
        self.more.add(
            _("Categories by age and sex…"), lambda: AgeGroupsDialog(self, context).open()
        )
        self.more.add(_("Select all who have no tournament"), self._select_idle)
        layout = column(
            row(self.search, (self.count, 1), self.more, self.new),
            (self.grid, 1),
            row(self.edit, self.merge, self.part, self.delete, None),
        )
        self.build(layout)

    def refresh(self) -> None:
        self._members = {member.id: member for member in members.listing(self.desk)}
        self._keys = {id_: _searched(member) for id_, member in self._members.items()}
        self._show_list()

    def _show_list(self) -> None:
        words = name_words(self.search.text().strip())
        shown = [id_ for id_, key in self._keys.items() if all(word in key for word in words)]
        ages, year = people.age_groups(self.desk), self.desk.time.today().year
        columns = [
            Column(_("Surname"), strong=True),
            Column(_("Given name"), strong=True),
            Column(_("Club")),
            Column(_("Born"), Style.CENTRED),
            Column(_("Sex"), Style.CENTRED),
            Column(_("Licence")),
            Column(_("Categories")),
            Column(_("Tournaments"), Style.NUMBER),
        ]
        rows: list[list[Value]] = []
        for member in map(self._members.__getitem__, shown):
            person, private = member.person, member.person.private
            kinds = ", ".join(ages.given_to(person, private, year).categories)
            own = str(private.born or ""), private.sex and _(SEXES[private.sex]), private.licence
            rows.append(
                [person.surname, person.given, person.club, *own, kinds, member.tournaments]
            )
        self.grid.fill(Table(columns, rows), shown)
        self.count.setText(_("People: {count}").format(count=len(shown)))

    def _picked(self) -> None:
        chosen = [self._members[id_] for id_ in self.grid.selected]
        self.edit.setEnabled(len(chosen) == 1)
        self.part.setEnabled(len(chosen) == 1 and chosen[0].tournaments > 1)
        self.merge.setEnabled(len(self._members) > 1 and len(chosen) <= 2)
        self.delete.setEnabled(bool(chosen))

    def _first_found(self) -> None:
        self.grid.select(next(iter(self.grid.keys), None))
        self.grid.setFocus()

    def _select_idle(self) -> None:
        shown = map(self._members.__getitem__, self.grid.keys)
        self.grid.select_all({each.id for each in shown if not (each.tournaments or each.guest)})
        self.messages.told.emit(_("Selected: {count}.").format(count=len(self.grid.selected)))

    def _open(self, member: Member) -> None:
        MemberDialog(self, self.context, member, self._saved).open()

    def _saved(self, player_id: int) -> None:
        if player_id not in self.grid.keys:
            self.search.clear()
        self.grid.select(player_id)

    def _edit(self) -> None:
        if self.grid.key is not None:
            self._open(self._members[self.grid.key])

    def _part(self) -> None:
        if self.grid.key is not None:
            PartDialog(self, self.context, self._members[self.grid.key]).open()

    def _delete(self) -> None:
        chosen = self.grid.selected
        names = shortened(", ".join(self._members[id_].person.name for id_ in chosen), 300)
        remove = partial(members.remove, self.desk, self.view.tournament_id, chosen)
        title = _("Delete from the register?")
        with self.messages.attempt():
            members.check_removable(self.desk, chosen)
            Question(self, self.context, title, names, (_("Delete"), remove)).make_cautious()

    def _import(self, *, as_start: bool = False) -> None:
        with self.messages.attempt():
            if listed := list_from_file(self):
                MemberListDialog(self, self.context, listed, as_start=as_start).open()

    def _paste(self) -> None:
        with self.messages.attempt():
            if listed := pasted_list(self.messages.refused.emit):
                MemberListDialog(self, self.context, listed, as_start=False).open()
