"""Registration."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QApplication, QCompleter, QStackedWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.base.files import export_button, listed_report
from forms.window.base.page import Page
from forms.window.players.decisions import MoveDialog, StatusDialog
from forms.window.players.dialogs import (
    ByeDialog,
    MissedRoundsDialog,
    PlayerDialog,
    RegisterDialog,
    read_rating,
)
from forms.window.players.merge_dialog import MergeDialog
from forms.window.players.roster import RosterDialog, list_from_file, pasted_list
from forms.window.players.who_is_who import WhoDialog, settle_doubts
from forms.window.widgets import (
    Choice,
    EmptyState,
    Input,
    MenuButton,
    Notice,
    button,
    row,
    shortcut,
)
from forms.window.widgets.grid import Grid
from lexicon.alphabet import answers, search_key
from referee.desk import last_word, ratings, registration, rounds
from referee.desk.registration import Registered
from referee.exchange.roster import checked
from referee.fields import tidy
from referee.tournament.identity import likeness
from referee.tournament.tournament import Person, Status, split_name
from reports.content import tournament_reports
from reports.content.surnames import by_surname, listed
from reports.language import _, ngettext, terms
from reports.language.registering import alike_warnings, person_text, registered_text


class PlayersPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Players"))
        self.name = Input(_("Given name and surname"))
        self.club = Input(_("Club"))
        self.rating = Input(_("Rating"), 90)
        self.add = button(_("Add"), self._add)
        for field in (self.name, self.club, self.rating):
            field.returnPressed.connect(self._add)
        self.problem = Notice()
        self._group_id = 0
        self._known: dict[str, Person] = {}
        self._suggestions = QStringListModel(self)
        self.completer = QCompleter(self._suggestions, self)
        self.completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completer.setWidget(self.name)
        self.completer.activated.connect(self._pick, Qt.ConnectionType.QueuedConnection)
        self.name.textEdited.connect(self._suggest)

        self.grid: Grid[int] = Grid(_("Players"), several=True)
        self.grid.picked.connect(self._picked)
        self.grid.activated.connect(self._edit)
        self.stack = QStackedWidget()
        text = _(
            "Type a name above and press Enter, pick from the club's register, or import a list."
        )
        self.stack.addWidget(EmptyState(_("Nobody is registered yet"), text))
        self.stack.addWidget(self.grid)
        self.edit = button(_("Edit…"), self._edit)
        self.bye = button(_("Bye…"), self._bye)
        self.withdraw = button(_("Withdraw"), self._withdraw)
        self.remove = button(_("Remove"), self._remove)
        self.from_register = button(_("From the register…"), self._from_register)
        self.more = MenuButton(_("More"))
        self._changes = [
            self.more.add(_("Import a list…"), self._import),
            self.more.add(_("Paste a list…"), self._paste),
        ]
        self.more.add(
            _("Merge two records of one person…"), lambda: MergeDialog(self, context).open()
        )
        self.seed = self.more.add(_("Seed by the club's ratings"), self._seed)
        self.more.items.addSeparator()
        self.status = self.more.add(_("Expel, or put out of competition…"), self._set_status)
        self.apart = self.more.add("", self._keep_apart)
        self.transfer = self.more.add(_("Move to another group…"), self._move)
        self._changes.append(
            self.more.add(_("Split into groups…"), lambda: self.navigation.organise.emit("split"))
        )
        self.more.add(_("Add a group…"), lambda: self.navigation.organise.emit("group"))
        self.check_in = button(_("Check in"), self._check_in)
        self.search = Input(_("Search"), 130)
        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self._first_found)
        self.order = Choice({False: _("By number"), True: _("By surname")}, _("Order"))
        self.order.activated.connect(self.refresh)
        shortcut(self, "Ctrl+F", self.search.setFocus)
        self.next = button(
            _("Go to round 1"), lambda: self.navigation.page.emit("round"), "primary"
        )
        export = export_button(self, context, lambda: listed_report(context, "players"))
        self.build(
            self.header(self.from_register, self.more, export, self.next),
            row((self.name, 3), (self.club, 2), self.rating, self.add),
            self.problem,
            (self.stack, 1),
            row(
                self.check_in,
                self.edit,
                self.bye,
                self.withdraw,
                self.remove,
                None,
                self.search,
                self.order,
            ),
        )

    def enter(self) -> None:
        self.problem.say("")
        (self.name if self.name.isEnabled() else self.grid).setFocus()

    def refresh(self) -> None:
        tournament = self.view.tournament
        if self._group_id != tournament.id:
            # The same number is another player here.
            self._group_id = tournament.id
            self.grid.forget_selection()
        gone = [entrant.number for entrant in tournament.entrants if entrant.withdrawn]
        table = tournament_reports.players(tournament, private=True).tables[0]
        shown = [
            (entrant, cells)
            for entrant, cells in zip(tournament.entrants, table.rows, strict=True)
            if answers(f"{entrant.person.name} {entrant.person.club}", self.search.text())
        ]
        if self.order.value:
            names = {at: (e.person.given, e.person.surname) for at, (e, _c) in enumerate(shown)}
            shown = [
                (entrant, [cells[0], listed(str(cells[1]), entrant.person), *cells[2:]])
                for entrant, cells in map(shown.__getitem__, by_surname(names))
            ]
        self.grid.fill(
            replace(table, rows=[c for _e, c in shown]), [e.number for e, _c in shown], gone
        )
        self.stack.setCurrentIndex(bool(tournament.entrants))
        count = len(tournament.entrants) - len(gone)
        self.subtitle.setText(
            ngettext("{count} player", "{count} players", count).format(count=count)
        )
        self.next.setVisible(not (tournament.places_only or tournament.paired or tournament.locked))
        self.seed.setEnabled(bool(tournament.entrants) and not self.next.isHidden())
        self.next.setEnabled(count >= 2)
        for each in (self.name, self.club, self.rating, self.add, self.from_register, self.bye):
            each.setVisible(not tournament.places_only)
        for part in (self.name, self.club, self.rating, self.add, self.from_register):
            part.setEnabled(not tournament.locked)
        for action in self._changes:
            action.setEnabled(not tournament.locked)
        if tournament.places_only:
            text = _("To add a player or change a place, delete it and import the table again.")
            self.subtitle.setText(terms.dotted(self.subtitle.text(), text))
        playing = self.view.whole_event.playing_with(tournament)
        self._known = {
            person_text(person): person
            for person in registration.club_register(self.desk)
            if person.id not in playing
        }

    def _picked(self) -> None:
        number, free = self.grid.key, not self.view.tournament.locked
        for each in (self.edit, self.bye, self.withdraw, self.remove, self.status):
            each.setEnabled(free and len(self.grid.selected) == 1)
        self.check_in.setEnabled(free and number is not None)
        self.apart.setEnabled(free)
        pair = self.grid.selected
        apart = len(pair) == 2 and self.view.tournament.never_meet(*pair)
        self.apart.setText(_("Let these two meet") if apart else _("Two who must never meet"))
        self.transfer.setEnabled(free and number is not None)
        self.transfer.setVisible(not self.view.whole_event.plain)
        here = number is not None and self.view.tournament.entrant(number).checked_in
        self.check_in.setText(_("Not here") if here else _("Check in"))
        gone = number is not None and self.view.tournament.entrant(number).withdrawn
        self.withdraw.setText(_("Bring back") if gone else _("Withdraw"))

    def _suggest(self, text: str) -> None:
        words = search_key(text).split()
        found = [
            shown
            for shown, person in self._known.items()
            if words and all(f" {word}" in f" {search_key(person.name)}" for word in words)
        ]
        self._suggestions.setStringList(found[:8])
        if found:
            self.completer.complete()
            self._mark_suggestion(text)
        elif popup := self.completer.popup():
            popup.hide()

    def _pick(self, shown: str) -> None:
        if shown in self._known:
            self._register(self._known[shown])

    def _mark_suggestion(self, text: str) -> None:
        """Enter takes the marked line. Only the very name that is typed is marked unasked."""
        key, lines = likeness(Person("", text)), self._suggestions.stringList()
        same = [i for i, t in enumerate(lines) if likeness(self._known[t]) == key]
        if popup := self.completer.popup():
            popup.setCurrentIndex(popup.model().index(same[0] if len(same) == 1 else -1, 0))

    def _add(self) -> None:
        popup = self.completer.popup()
        if popup and popup.isVisible() and popup.selectionModel().hasSelection():
            return
        with self.messages.attempt(self.problem.say):
            given, surname = split_name(tidy(self.name.text()))
            person = checked(Person(given, surname, self.club.text(), read_rating(self.rating)))
            key, event = likeness(person), self.view.whole_event
            twins = [
                (group, entrant)
                for group in event.stage(self.view.tournament.stage)
                for entrant in group.entrants
                if likeness(entrant.person) == key
                and (group.id == self.view.tournament_id or not entrant.withdrawn)
            ]
            if not twins:
                doubts = registration.doubts(self.desk, self.view.tournament.id, [person])
                settle_doubts(self, self.context, [person], doubts, self._register_answered)
                return
            group, twin = twins[0]
            Question(
                self,
                self.context,
                _("Already registered?"),
                _("{name} is player {number}. Is this someone else of the same name?").format(
                    name=terms.dotted(twin.person.name, twin.person.club, event.label(group)),
                    number=twin.number,
                ),
                (_("Add a namesake"), lambda: self._register(person, namesake=True)),
            ).make_cautious()

    def _register_answered(self, people: list[Person]) -> None:
        if isinstance(asking := QApplication.activeModalWidget(), WhoDialog):
            asking.accept()
        self._register(people[0])

    def _register(self, person: Person, *, namesake: bool = False) -> None:
        with self.messages.attempt(self.problem.say):
            done = registration.register(
                self.desk, self.view.tournament.id, [person], namesake=namesake
            )
            for field in (self.name, self.club, self.rating):
                field.clear()
            self.enter()
            self._registered(done, quietly=True)

    def _registered(self, done: Registered, *, quietly: bool = False) -> None:
        if not quietly:
            self.problem.say("\n".join(alike_warnings(done)[:6]), "warn")
            self.messages.told.emit(registered_text(done))
        for number in done.added[-1:]:
            self.grid.select(number)
        if done.added and rounds.missed_rounds(self.view.tournament):
            MissedRoundsDialog(self, self.context, done.added).open()

    def _first_found(self) -> None:
        self.grid.select(next(iter(self.grid.keys), None))
        self.check_in.setFocus()

    def _check_in(self) -> None:
        numbers = self.grid.selected
        with self.messages.attempt(self.problem.say):
            here = not self.view.tournament.entrant(numbers[0]).checked_in
            registration.check_in(self.desk, self.view.tournament.id, numbers, here)
            if self.search.text():
                self.search.clear()
                self.search.setFocus()

    def _from_register(self) -> None:
        RegisterDialog(self, self.context, self._registered).open()

    def _import(self) -> None:
        with self.messages.attempt(self.problem.say):
            if roster := list_from_file(self):
                RosterDialog(self, self.context, roster, self._registered).open()

    def _paste(self) -> None:
        with self.messages.attempt(self.problem.say):
            if roster := pasted_list(self.problem.say):
                RosterDialog(self, self.context, roster, self._registered).open()

    def _seed(self) -> None:
        with self.messages.attempt(self.problem.say):
            ratings.seed(self.desk, self.view.tournament.id)
            self.problem.say("")
            self.messages.told.emit(_("Round 1 will be paired by the club's ratings."))

    def _edit(self) -> None:
        if self.grid.key is not None and self.edit.isEnabled():
            PlayerDialog(self, self.context, self.grid.key).open()

    def _bye(self) -> None:
        if self.grid.key is not None:
            ByeDialog(self, self.context, self.grid.key).open()

    def _set_status(self) -> None:
        if self.grid.key is not None:
            StatusDialog(self, self.context, self.grid.key).open()

    def _keep_apart(self) -> None:
        tournament = self.view.tournament
        if len(self.grid.selected) != 2:
            self.problem.say(_("Choose the two players first, the second with Ctrl and a click."))
            return
        first, second = self.grid.selected
        with self.messages.attempt(self.problem.say):
            apart = not tournament.never_meet(first, second)
            last_word.keep_apart(self.desk, tournament.id, first, second, apart)
            self.problem.say("")

    def _move(self) -> None:
        MoveDialog(self, self.context, self.grid.selected).open()

    def _withdraw(self) -> None:
        number = self.grid.key
        if number is None:
            return
        tournament = self.view.tournament
        withdraw = partial(registration.withdraw, self.desk, tournament.id, number)
        game = next((game for game in tournament.open_games if number in game.players), None)
        with self.messages.attempt(self.problem.say):
            if tournament.entrant(number).status is Status.EXPELLED:
                (dialog := StatusDialog(self, self.context, number)).status.choose(None)
                dialog.open()
            elif tournament.entrant(number).withdrawn:
                registration.reinstate(self.desk, tournament.id, number)
            elif game is None:
                withdraw()
            else:
                text = _(
                    "{name} still has a game at table {table}. Earlier games stay as they are."
                )
                if tournament.system.all_at_once:
                    text = _("{name} still has games to play. Forfeiting gives up all of them.")
                Question(
                    self,
                    self.context,
                    _("Forfeit the open game?"),
                    text.format(name=tournament.names[number], table=game.table),
                    (_("Withdraw after the game"), withdraw),
                    (_("Withdraw and forfeit"), partial(withdraw, forfeit=True)),
                )

    def _remove(self) -> None:
        if self.grid.key is not None:
            with self.messages.attempt(self.problem.say):
                registration.remove(self.desk, self.view.tournament.id, self.grid.key)
